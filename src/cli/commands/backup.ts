import type { Command } from 'commander';
import { Failure } from '../../problems/failure.ts';
import { storeOf } from '../../server/defaults.ts';
import { kindOf } from '../../store/address.ts';
import { copyStore, datedName } from '../../store/backup/copy-store.ts';
import { reading } from '../../store/sql/connect.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
The copy is a SQLite store, whichever kind it came from. "tickwright restore" puts it back.

Examples:
  tickwright backup monday.sqlite
  tickwright backup --store postgres://db/game`;

export function addTo(program: Command): void {
  addSettings(program.command('backup'), 'store', 'world')
    .description('Copy a store, as it is at one moment, to a new file. Servers can go on running.')
    .argument('[file]', 'where to write it (default: backup-DATE-TIME.sqlite)')
    .option('--out <file>', 'the same, as an option')
    .addHelpText('after', HELP)
    .action(async (named: string | undefined, { out }: { out?: string }, command: Command) => {
      if (named && out) command.error('error: name the file once, with or without --out.');
      const file = named ?? out ?? datedName('backup', '.sqlite');
      if (kindOf(file) !== 'file')
        throw new Failure('A backup is a file. "tickwright transfer" copies into PostgreSQL.');
      await reading(storeOf(settingsOf(command)), (source) => copyStore(source, file));
      console.log(`Wrote ${file}`);
    });
}
