import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import type { Content } from '../content/content.ts';
import { diskFiles } from '../content/disk-files.ts';
import type { Files } from '../content/files.ts';
import { loadContent } from '../content/load.ts';
import { checkGame } from '../game/check-game.ts';
import type { GameDefinition } from '../game/definition.ts';
import { Failure } from '../problems/failure.ts';
import { formatProblem } from '../problems/format-problem.ts';
import type { Limits } from '../problems/limits.ts';
import { Problems } from '../problems/problems.ts';
import type { Rules } from '../things/rules.ts';
import { importGame } from './import-game.ts';
import { addSettings, type Settings } from './settings.ts';

const DEMO_ZONES = fileURLToPath(new URL('../../zones', import.meta.url));
const ENGINE_SCHEMAS = fileURLToPath(new URL('../../schemas', import.meta.url));

/** Where a game is, with the defaults worked out. It is plain data, so a recording can hold it. */
export interface GameSource {
  readonly zones: string;
  readonly schemas: string | undefined;
  readonly game: string | undefined;
  readonly limits: Limits;
  /** Only those that a setting gave. They win over the game's own. */
  readonly rules: Partial<Rules>;
}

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

export function addGameOptions(command: Command): Command {
  return addSettings(command, 'zones', 'schemas', 'game');
}

export function locateGame({ zones, schemas, game, limits, rules }: Settings): GameSource {
  for (const folder of [zones, schemas]) {
    if (folder !== undefined && !existsSync(folder)) throw new Failure(`There is no folder "${folder}".`);
  }
  const schemaFolder = schemas ?? 'schemas';
  return {
    zones: zones ?? (existsSync('zones') ? 'zones' : DEMO_ZONES),
    // In the package's own folder, ./schemas is the engine's and is loaded already.
    schemas: resolve(schemaFolder) === ENGINE_SCHEMAS ? undefined : schemaFolder,
    game: game ?? ['game.ts', 'game.js'].find((file) => existsSync(file)),
    limits,
    rules,
  };
}

/** Reads a game's code and content, and prints nothing. */
export async function readGame(source: GameSource, files: Files = diskFiles): Promise<Reading> {
  const { game: file, limits } = source;
  const inCode = new Problems();
  const definition = file === undefined ? {} : await importGame(file, { files, limits, problems: inCode });
  const reading = readContent(source, definition, files);
  for (const problem of inCode.all) reading.problems.error(problem);
  return reading;
}

/** Reads the zones, maps and schemas, and checks them against code that is already loaded. */
export function readContent(
  source: GameSource,
  definition: GameDefinition | undefined,
  files: Files,
): Reading {
  const { zones, schemas, limits, rules } = source;
  const { content, problems } = loadContent({ zones, schemas, files, limits });
  if (!content || !definition) return { game: undefined, problems };
  checkGame(content, definition, source.game ?? 'game.ts', problems);
  problems.sort();
  return { game: problems.hasErrors ? undefined : { content, definition, limits, rules }, problems };
}

/** For a command that needs a sound game. Errors are listed in the Failure, and warnings are only counted. */
export async function loadGame(source: GameSource, files: Files = diskFiles): Promise<LoadedGame> {
  const reading = await readGame(source, files);
  const game = soundGame(reading);
  const { count } = reading.problems;
  if (count > 0)
    console.error(`The game has ${count} warning${count > 1 ? 's' : ''}. "tickwright check" lists them.`);
  return game;
}

export function soundGame({ game, problems }: Reading): LoadedGame {
  if (game) return game;
  const errors = problems.all.filter(({ severity }) => severity === 'error');
  throw new Failure(errors.map(formatProblem).join('\n'));
}
