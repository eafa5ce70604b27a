import { diskFiles } from '../content/files/disk-files.ts';
import type { Behaviour } from '../game/definition/simulated-player.ts';
import { Failure } from '../problems/failure.ts';
import { failureOf } from '../problems/format-problem.ts';
import { Problems } from '../problems/problems.ts';
import type { Script } from '../testing/bots/bot-script.ts';
import { importGame } from './import-game.ts';
import { type GameSource, loadGame } from './load-game.ts';

const SHAPE = 'export default [{ weight: 1, *play(player) { … } }];';

/** The game at hand, and the behaviours in `file` if there is one. */
export async function loadScript(source: GameSource, file: string | undefined): Promise<Script> {
  const game = await loadGame(source);
  if (file === undefined) return { game };

  const problems = new Problems();
  const given: unknown = await importGame(
    file,
    { files: diskFiles, limits: source.limits, problems },
    undefined,
    {
      what: 'list of behaviours',
      example: SHAPE,
    },
  );
  if (!given) throw failureOf(problems);
  if (!Array.isArray(given) || given.length === 0)
    throw new Failure(`${file} has no list of behaviours as its default export. End it with: ${SHAPE}`);
  const wrong = given.findIndex((each) => !isBehaviour(each));
  if (wrong >= 0)
    throw new Failure(
      `Behaviour ${wrong + 1} of ${file} needs a weight above 0 and a play function, as in: ${SHAPE}`,
    );
  return { game, behaviours: given };
}

function isBehaviour(given: Behaviour | undefined): boolean {
  return typeof given?.play === 'function' && Number.isFinite(given.weight) && given.weight > 0;
}
