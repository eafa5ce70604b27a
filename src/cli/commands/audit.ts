import type { Command } from 'commander';
import { counted } from '../../problems/counted.ts';
import { storeOf } from '../../server/defaults.ts';
import { type Audit, audit } from '../../store/audit.ts';
import { reading } from '../../store/sql/connect.ts';
import { addJson, printAnswer } from '../output.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
It needs no zones, writes nothing, and can run beside a server.

Examples:
  tickwright audit
  tickwright audit --store postgres://db/game --json`;

export function addTo(program: Command): void {
  addJson(addSettings(program.command('audit'), 'store', 'world'), 'the violations and the totals')
    .description('Check that every stored thing is in one place, and that no unit is duplicated or lost.')
    .addHelpText('after', HELP)
    .action(async (_flags: object, command: Command) => {
      const result = await reading(storeOf(settingsOf(command)), audit);
      printAnswer(command, result, linesOf(result));
      if (result.violations.length > 0) process.exitCode = 1;
    });
}

function linesOf({ worlds, offlineCharacters, parcels, totals, violations }: Audit): string[] {
  const units = Object.values(totals).reduce((sum, each) => sum + each, 0);
  return [
    ...worlds.map(
      ({ name, tick, things, players }) =>
        `World ${name} at tick ${tick}: ${counted(things, 'thing')}, ${counted(players, 'character')}.`,
    ),
    ...(parcels > 0 ? [`On the way: ${counted(parcels, 'parcel')}.`] : []),
    ...violations,
    `Found ${counted(offlineCharacters, 'offline character')}, ${counted(units, 'unit')} in play, and ${counted(violations.length, 'violation')}.`,
  ];
}
