import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { diskFiles } from '../content/files/disk-files.ts';
import type { Files } from '../content/files/files.ts';
import type { GameDefinition } from '../game/definition/plugin.ts';
import { counted } from '../problems/counted.ts';
import { Failure } from '../problems/failure.ts';
import { failureOf } from '../problems/format-problem.ts';
import { Problems } from '../problems/problems.ts';
import {
  type GameSource,
  type LoadedGame,
  type Reading,
  readContent,
  soundGame,
} from '../server/read-content.ts';
import { importGame } from './import-game.ts';
import { addSettings, type Settings } from './settings.ts';

export type { GameSource, LoadedGame };

const DEMO_ZONES = fileURLToPath(new URL('../../zones', import.meta.url));
const ENGINE_SCHEMAS = fileURLToPath(new URL('../../schemas', import.meta.url));

export function addGameOptions(command: Command): Command {
  return addSettings(command, 'zones', 'schemas', 'game');
}

export function gameFileHere(): string | undefined {
  return ['game.ts', 'game.js'].find((file) => existsSync(file));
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
    game: game ?? gameFileHere(),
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

/** For a command that needs a sound game. Errors are listed in the Failure, and warnings are only counted. */
export async function loadGame(source: GameSource, files: Files = diskFiles): Promise<LoadedGame> {
  const reading = await readGame(source, files);
  const game = soundGame(reading);
  const { count } = reading.problems;
  if (count > 0) console.error(`The game has ${counted(count, 'warning')}. "tickwright check" lists them.`);
  return game;
}

/** The game's code alone, for a server, which reads its content for itself. */
export async function loadDefinition(
  { game, limits }: GameSource,
  noteFile?: (path: string) => void,
): Promise<GameDefinition> {
  const problems = new Problems();
  const definition =
    game === undefined ? {} : await importGame(game, { files: diskFiles, limits, problems }, noteFile);
  if (definition) return definition;
  throw failureOf(problems);
}
