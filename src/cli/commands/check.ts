import type { Command } from 'commander';
import { createWorld } from '../../game/create-world.ts';
import { Game } from '../../game/game.ts';
import { populate } from '../../game/populate.ts';
import { Failure } from '../../problems/failure.ts';
import { formatProblem } from '../../problems/format-problem.ts';
import type { Problem, Problems } from '../../problems/problems.ts';
import { storeOf, worldOf } from '../../server/defaults.ts';
import { type Census, censusOf, emptyCensus } from '../check/census.ts';
import { previewLines, previewStore } from '../check/preview.ts';
import { addGameOptions, type GameSource, type LoadedGame, locateGame, readGame } from '../load-game.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
Examples:
  tickwright check
  tickwright check --zones ./zones --strict --json
  tickwright check --store`;

interface Flags {
  readonly strict?: boolean;
  readonly json?: boolean;
  /** True when it is given bare. */
  readonly store?: string | true;
}

export function addTo(program: Command): void {
  addSettings(addGameOptions(program.command('check')), 'world')
    .description("Load the game's files, build its world, and list every problem.")
    .option('--store [where]', "also show what these files would do to a store (bare: the server's own)")
    .option('--strict', 'fail on warnings too')
    .option('--json', 'write the problems and what the world holds as JSON')
    .addHelpText('after', HELP)
    .action(async ({ strict, json, store }: Flags, command: Command) => {
      if (store === true) command.setOptionValue('store', undefined);
      const settings = settingsOf(command);
      const source = locateGame(settings);
      if (!json && settings.zones === undefined && source.zones !== 'zones')
        console.log('There is no ./zones here, so this checks the demo.');
      const { game, problems } = await readGame(source);
      const census = game && build(game, source, problems);
      const preview =
        store && game && census ? await previewStore(storeOf(settings), worldOf(settings), game) : undefined;

      if (json) {
        const result = { ...(census ?? emptyCensus()), problems: problems.all.map(asJson), store: preview };
        console.log(JSON.stringify(result, null, 2));
      } else {
        console.log([...problems.all.map(formatProblem), summaryOf(census, problems)].join('\n'));
        if (preview) console.log(previewLines(preview).join('\n'));
      }
      if (problems.hasErrors || (strict && problems.count > 0) || preview?.losses.length)
        process.exitCode = 1;
    });
}

/** Only building shows whether the game's own code, which runs as things are placed, can take its content. */
function build(game: LoadedGame, source: GameSource, problems: Problems): Census | undefined {
  const onError = (name: string, error: unknown): void =>
    problems.error({
      at: { file: source.game ?? source.zones, line: 1 },
      what: `${name} threw while the world was built: ${error}`,
    });
  try {
    return censusOf(new Game(populate(createWorld({ ...game, onError })), game.definition).world);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    problems.error({ at: { file: source.zones, line: 1 }, what: error.message });
    return undefined;
  }
}

function asJson({ severity, at: { file, line }, what, fix }: Problem): object {
  return { severity, file, line, message: fix ? `${what} ${fix}` : what };
}

function summaryOf(census: Census | undefined, { counts }: Problems): string {
  const some = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
  const verdict = `${some(counts.error, 'error')}, ${some(counts.warning, 'warning')}.`;
  if (!census) return `The game cannot be loaded: ${verdict}`;
  const { locations, things, exits } = census.totals;
  return `${some(locations, 'location')}, ${some(things, 'thing')} and ${some(exits, 'exit')}: ${verdict}`;
}
