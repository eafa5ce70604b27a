import type { Command } from 'commander';
import { storeOf } from '../../server/defaults.ts';
import { describeAddress } from '../../store/address.ts';
import { transferStore } from '../../store/backup/copy-store.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
Stop the servers first. The old store is left as it is.

Example:
  tickwright transfer postgres://db/game --store .tickwright/main.sqlite`;

export function addTo(program: Command): void {
  addSettings(program.command('transfer'), 'store', 'world')
    .description('Move worlds, characters and accounts into an empty PostgreSQL database, or a new file.')
    .argument('<to>', 'postgres://… or a file')
    .addHelpText('after', HELP)
    .action(async (to: string, _options: object, command: Command) => {
      await transferStore(storeOf(settingsOf(command)), to);
      console.log(`Everything is now in ${describeAddress(to)}. Give that as --store from here on.`);
    });
}
