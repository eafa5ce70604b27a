import type { Content } from '../content/content.ts';
import type { Files } from '../content/files/files.ts';
import { loadContent } from '../content/load.ts';
import { checkDefinition, checkGame } from '../game/definition/check-game.ts';
import type { GameDefinition } from '../game/definition/plugin.ts';
import { failureOf } from '../problems/format-problem.ts';
import type { Limits } from '../problems/limits.ts';
import { Problems } from '../problems/problems.ts';
import type { Rules } from '../world/rules.ts';
import { outsideSentences } from './all-sentences.ts';
import { choosePlugins } from './choose-plugins.ts';

/** Where a game is, with the defaults worked out. It is plain data, so a recording can hold it. */
export interface GameSource {
  readonly zones: string;
  readonly schemas: string | undefined;
  readonly game: string | undefined;
  readonly limits: Limits;
  /** The rules that settings gave. They win over the game's own. */
  readonly rules: Partial<Rules>;
  /** For the files in a recording, where a value that cannot be read takes its default. */
  readonly isLenient?: boolean;
}

/** The bytes of each file that a game's content was read from, by path. */
export type ContentFiles = ReadonlyMap<string, Uint8Array>;

/** With `onError`, these are the options of `createWorld`. */
export interface LoadedGame extends Pick<GameSource, 'limits' | 'rules'> {
  readonly content: Content;
  readonly definition: GameDefinition;
}

/** There is no game if any problem is an error. */
export interface Reading {
  readonly game: LoadedGame | undefined;
  readonly problems: Problems;
}

/** Reads the zones, maps and schemas, and checks them against code that is already loaded. */
export function readContent(
  source: GameSource,
  definition: GameDefinition | undefined,
  files: Files,
): Reading {
  const { zones, schemas, limits, rules, isLenient } = source;
  const file = source.game ?? 'game.ts';
  const faults = new Problems();
  for (const complaint of checkDefinition(definition ?? {}))
    faults.error({ at: { file, line: 1 }, ...complaint });
  if (faults.hasErrors) return { game: undefined, problems: faults };

  const { content, problems } = loadContent({
    zones,
    schemas,
    files,
    limits,
    isLenient,
    ...choosePlugins(definition),
  });
  if (!content || !definition) return { game: undefined, problems };
  checkGame(content, definition, file, problems, outsideSentences);
  problems.sort();
  return { game: problems.hasErrors ? undefined : { content, definition, limits, rules }, problems };
}

export function soundGame({ game, problems }: Reading): LoadedGame {
  if (game) return game;
  throw failureOf(problems);
}
