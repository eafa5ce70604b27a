import type { Command } from 'commander';
import { createWorld } from '../../game/create-world.ts';
import { Game } from '../../game/game.ts';
import { populate } from '../../game/populate.ts';
import { Failure } from '../../problems/failure.ts';
import { formatProblem } from '../../problems/format-problem.ts';
import type { Problem, Problems } from '../../problems/problems.ts';
import { type Census, censusOf, emptyCensus } from '../check/census.ts';
import { addGameOptions, type GameSource, type LoadedGame, locateGame, readGame } from '../load-game.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
Examples:
  tickwright check
  tickwright check --zones ./zones --strict --json`;

export function addTo(program: Command): void {
  addGameOptions(program.command('check'))
    .description("Load the game's files, build its world, and list every problem.")
    .option('--strict', 'fail on warnings too')
    .option('--json', 'write the problems and what the world holds as JSON')
    .addHelpText('after', HELP)
    .action(async ({ strict, json }: { strict?: boolean; json?: boolean }, command: Command) => {
      const source = locateGame(settingsOf(command));
      const { game, problems } = await readGame(source);
      const census = game && build(game, source, problems);

      if (json)
        console.log(
          JSON.stringify({ ...(census ?? emptyCensus()), problems: problems.all.map(asJson) }, null, 2),
        );
      else console.log([...problems.all.map(formatProblem), summaryOf(census, problems)].join('\n'));
      if (problems.hasErrors || (strict && problems.count > 0)) process.exitCode = 1;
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
