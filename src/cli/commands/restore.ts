import type { Command } from 'commander';
import { storeOf } from '../../server/defaults.ts';
import { describeAddress } from '../../store/address.ts';
import { restoreStore } from '../../store/backup/restore.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
Stop the servers first. The backup is audited, and left as it is. What the store held is kept:
a file beside itself as FILE.replaced-DATE-TIME, and a PostgreSQL database in this folder as
replaced-DATE-TIME.sqlite. To undo a restore, restore that.

Examples:
  tickwright restore monday.sqlite
  tickwright restore monday.sqlite --store postgres://db/game`;

export function addTo(program: Command): void {
  addSettings(program.command('restore'), 'store', 'world')
    .description("Put a backup in the store's place, and keep what was there.")
    .argument('<file>', 'the backup')
    .option('--force', 'restore it even if it fails its audit')
    .addHelpText('after', HELP)
    .action(async (file: string, { force }: { force?: boolean }, command: Command) => {
      const store = storeOf(settingsOf(command));
      const kept = await restoreStore(file, store, { force });
      console.log(`Restored ${describeAddress(store)} from ${file}.`);
      if (kept) console.log(`What it held before is in ${kept}.`);
    });
}
