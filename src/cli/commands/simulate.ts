import { createHash } from 'node:crypto';
import type { Command } from 'commander';
import { counted } from '../../problems/counted.ts';
import { terminalSafe } from '../../problems/format-problem.ts';
import { type Counts, type SimulationReport, sumOf } from '../../testing/simulator/report.ts';
import { defaultPlan, MOST_WORLDS } from '../../testing/simulator/simulate.ts';
import { runSimulation } from '../../testing/simulator/simulation.ts';
import { argument } from '../argument.ts';
import { addGameOptions, loadGame, locateGame } from '../load-game.ts';
import { addJson, printAnswer } from '../output.ts';
import { withProgress } from '../progress.ts';
import { whole } from '../setting-values.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
It runs the real server and store in memory, and writes no file. The same seed gives the same run.

Examples:
  tickwright simulate --seed 7 --ticks 2000
  tickwright simulate --seeds 200 --zones my/zones --json`;

const MOST_PLAYERS = 1000;
const LINE_WIDTH = 100;

interface Flags {
  readonly seed: number;
  readonly seeds: number;
  readonly ticks: number;
  readonly players: number;
  readonly worlds: number;
  readonly json?: boolean;
  readonly zones?: string;
  readonly schemas?: string;
  readonly game?: string;
}

export function addTo(program: Command): void {
  const command = program
    .command('simulate')
    .description('Play the game with seeded players, faults and crashes, and check every tick.')
    .option('--seed <n>', 'decides all that happens', argument(whole(0, 2 ** 32 - 1)), defaultPlan.seed)
    .option('--seeds <n>', 'run this many seeds, from that one up', argument(whole(1)), 1)
    .option('--ticks <n>', 'the length of each run', argument(whole(1)), defaultPlan.ticks)
    .option('--players <n>', 'how many play', argument(whole(1, MOST_PLAYERS)), defaultPlan.players)
    .option(
      '--worlds <n>',
      'how many worlds share the store',
      argument(whole(1, MOST_WORLDS)),
      defaultPlan.worlds,
    );
  addJson(command, 'the counts, the violations and the hash');
  addGameOptions(command).addHelpText('after', HELP).action(run);
}

async function run(flags: Flags, command: Command): Promise<void> {
  const { seed, seeds, ticks, players, worlds, json } = flags;
  const game = await loadGame(locateGame(settingsOf(command)));
  const reports: SimulationReport[] = [];
  await withProgress(seeds * ticks, 'ticks', async (progress) => {
    for (let index = 0; index < seeds; index++) {
      const onTick = (tick: number): void => progress.update(index * ticks + tick);
      const report = await runSimulation(game, { seed: seed + index, ticks, players, worlds, onTick });
      reports.push(report);
      if (!json && report.violations.length > 0) progress.print(describeFailure(report, flags));
    }
  });

  const total = totalOf(reports);
  const violations = total.violations.map((each) => ({ ...each, command: commandFor(each.seed, flags) }));
  printAnswer(
    command,
    { seed, seeds, ticks, players, worlds, ...total, violations },
    summaryOf(total, flags),
  );
  if (violations.length > 0) process.exitCode = 1;
}

function totalOf(reports: readonly SimulationReport[]): SimulationReport {
  if (reports.length === 1) return reports[0];
  const counts = (name: 'succeeded' | 'events' | 'faults'): Counts =>
    sumOf(reports.map((report) => Object.entries(report[name])));
  const hashes = reports.map(({ hash }) => hash).join();
  return {
    actions: reports.reduce((sum, { actions }) => sum + actions, 0),
    crashes: reports.reduce((sum, { crashes }) => sum + crashes, 0),
    violations: reports.flatMap(({ violations }) => violations),
    hash: createHash('sha256').update(hashes).digest('hex').slice(0, reports[0].hash.length),
    succeeded: counts('succeeded'),
    events: counts('events'),
    faults: counts('faults'),
  };
}

function commandFor(seed: number, { ticks, players, worlds, zones, schemas, game }: Flags): string {
  const quoted = (text: string): string =>
    /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const flags = Object.entries({ seed, ticks, players, worlds, zones, schemas, game }).flatMap(
    ([name, value]) => (value === undefined ? [] : `--${name} ${quoted(String(value))}`),
  );
  return `tickwright simulate ${flags.join(' ')}`;
}

function describeFailure({ violations }: SimulationReport, flags: Flags): string {
  const [{ seed, tick }] = violations;
  return [
    `Seed ${seed} failed at tick ${tick}:`,
    ...violations.flatMap(({ what }) => what.split('\n').map((line) => `  ${line}`)),
    `Repeat it with: ${commandFor(seed, flags)}`,
    '',
  ]
    .map(terminalSafe)
    .join('\n');
}

function listed(title: string, counts: Counts): string {
  const entries = Object.entries(counts).map(([name, count]) => `${terminalSafe(name)} ${count}`);
  const lines = `${entries.join(', ') || 'none'},`.match(new RegExp(`\\S.{0,${LINE_WIDTH}},`, 'g')) ?? [];
  return [`${title}:`, ...lines].join('\n  ').slice(0, -1);
}

function summaryOf(total: SimulationReport, { seed, seeds, ticks, players, worlds }: Flags): string[] {
  const failed = new Set(total.violations.map((each) => each.seed)).size;
  const which = seeds === 1 ? `Seed ${seed}` : `Seeds ${seed} to ${seed + seeds - 1}`;
  return [
    listed('Actions that succeeded', total.succeeded),
    listed('Events', total.events),
    listed('Faults', total.faults),
    `${which}, ${ticks} ticks, ${players} players, ${counted(worlds, 'world')}: ${total.actions} actions, ${total.crashes} crashes, hash ${total.hash}.`,
    failed === 0 ? 'No violations.' : `${failed} of ${seeds} failed.`,
  ];
}
