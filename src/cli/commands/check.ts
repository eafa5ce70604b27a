import type { Command } from 'commander';
import { createWorld } from '../../game/create-world.ts';
import { Game } from '../../game/game.ts';
import { populate } from '../../game/populate.ts';
import { counted } from '../../problems/counted.ts';
import { Failure } from '../../problems/failure.ts';
import { formatProblem } from '../../problems/format-problem.ts';
import type { Problem, Problems } from '../../problems/problems.ts';
import { storeOf, worldOf } from '../../server/defaults.ts';
import { type Census, censusOf, emptyCensus, openSampleInstances } from '../check/census.ts';
import { previewLines, previewStore } from '../check/preview.ts';
import { addGameOptions, type GameSource, type LoadedGame, locateGame, readGame } from '../load-game.ts';
import { addJson, printAnswer } from '../output.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
Examples:
  tickwright check
  tickwright check --zones ./zones --strict --json
  tickwright check --store`;

interface Flags {
  readonly strict?: boolean;
  /** True when it is given bare. */
  readonly store?: string | true;
}

export function addTo(program: Command): void {
  const command = addSettings(addGameOptions(program.command('check')), 'world')
    .description("Load the game's files, build its world, and list every problem.")
    .option('--store [where]', "also show what these files would do to a store (bare: the server's own)")
    .option('--strict', 'fail on warnings too');
  addJson(command, 'the problems and what the world holds').addHelpText('after', HELP).action(check);
}

async function check({ strict, store }: Flags, command: Command): Promise<void> {
  if (store === true) command.setOptionValue('store', undefined);
  const settings = settingsOf(command);
  const source = locateGame(settings);
  const { game, problems } = await readGame(source);
  const census = game && build(game, source, problems);
  const preview =
    store && game && census ? await previewStore(storeOf(settings), worldOf(settings), game) : undefined;

  const isDemo = settings.zones === undefined && source.zones !== 'zones';
  const answer = { ...(census ?? emptyCensus()), problems: problems.all.map(asJson), store: preview };
  printAnswer(command, answer, [
    ...(isDemo ? ['There is no ./zones here, so this checks the demo.'] : []),
    ...problems.all.map(formatProblem),
    summaryOf(census, problems),
    ...(preview ? previewLines(preview) : []),
  ]);
  const isRefused = preview && preview.costs.length + preview.losses.length > 0;
  if (problems.hasErrors || (strict && problems.count > 0) || isRefused) process.exitCode = 1;
}

/** Only building shows whether the game's own code, which runs as things are placed, can take its content. */
function build(game: LoadedGame, source: GameSource, problems: Problems): Census | undefined {
  const onError = (name: string, error: unknown): void =>
    problems.error({
      at: { file: source.game ?? source.zones, line: 1 },
      what: `${name} threw while the world was built: ${error}`,
    });
  try {
    const world = openSampleInstances(populate(createWorld({ ...game, onError })));
    return censusOf(new Game(world, game.definition).world);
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
  const verdict = `${counted(counts.error, 'error')}, ${counted(counts.warning, 'warning')}.`;
  if (!census) return `The game cannot be loaded: ${verdict}`;
  const { locations, things, exits } = census.totals;
  return `${counted(locations, 'location')}, ${counted(things, 'thing')} and ${counted(exits, 'exit')}: ${verdict}`;
}
