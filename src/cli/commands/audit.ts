import type { Command } from 'commander';
import { terminalSafe } from '../../problems/format-problem.ts';
import { storeOf } from '../../server/defaults.ts';
import { type Audit, audit } from '../../store/audit.ts';
import { reading } from '../../store/sql/connect.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
It needs no zones, writes nothing, and can run beside a server.

Examples:
  tickwright audit
  tickwright audit --store postgres://db/game --json`;

export function addTo(program: Command): void {
  addSettings(program.command('audit'), 'store', 'world')
    .description('Check that every stored thing is in one place, and that no unit is duplicated or lost.')
    .option('--json', 'write the violations and the totals as JSON')
    .addHelpText('after', HELP)
    .action(async ({ json }: { json?: boolean }, command: Command) => {
      const result = await reading(storeOf(settingsOf(command)), audit);
      console.log(json ? JSON.stringify(result, null, 2) : linesOf(result).map(terminalSafe).join('\n'));
      if (result.violations.length > 0) process.exitCode = 1;
    });
}

function linesOf({ worlds, offlineCharacters, totals, violations }: Audit): string[] {
  const some = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
  const units = Object.values(totals).reduce((sum, each) => sum + each, 0);
  return [
    ...worlds.map(
      ({ name, tick, things, players }) =>
        `World ${name} at tick ${tick}: ${some(things, 'thing')}, ${some(players, 'character')}.`,
    ),
    ...violations,
    `Found ${some(offlineCharacters, 'offline character')}, ${some(units, 'unit')} in play, and ${some(violations.length, 'violation')}.`,
  ];
}
