import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { PluginChoice } from '../content/extension/content-parts.ts';
import { checkContentParts } from '../content/extension/content-shapes.ts';
import { diskFiles } from '../content/files/disk-files.ts';
import { loadSchemas, shippedSchemas } from '../content/schemas/load-schemas.ts';
import type { Schemas } from '../ecs/schema.ts';
import { typesFor } from '../ecs/schemas/types-for.ts';
import { standardPlugins } from '../plugins/index.ts';
import { Problems } from '../problems/problems.ts';
import type { GameSource } from './load-game.ts';

export const TYPES_FILE = 'generated.d.ts';

/** The types for a game's schemas, in TypeScript unless `write` is given, or nothing once their errors are reported. */
export function typesOfGame(
  source: GameSource,
  choice: PluginChoice,
  problems: Problems,
  write = (schemas: Schemas): string => typesFor(schemas, shippedSchemas(standardPlugins, problems)),
): string | undefined {
  if (!checkContentParts(choice.plugins, problems)) return undefined;
  const schemas = loadSchemas(source.schemas, { files: diskFiles, limits: source.limits, problems }, choice);
  return problems.hasErrors ? undefined : write(schemas);
}

export function holdsTypes(file: string, types: string): boolean {
  return existsSync(file) && readFileSync(file, 'utf8').replaceAll('\r\n', '\n') === types;
}

/**
 * Rewrites the game's file of types if it is out of date, and gives its path. It makes no new one, since a game that
 * keeps its types elsewhere would then declare everything twice.
 */
export function refreshTypes(source: GameSource, choice: PluginChoice): string | undefined {
  const file = [dirname(source.game ?? '.'), '.', 'src']
    .map((folder) => resolve(folder, TYPES_FILE))
    .find((path) => existsSync(path));
  const types = file && typesOfGame(source, choice, new Problems());
  if (!file || !types || holdsTypes(file, types)) return undefined;
  writeFileSync(file, types);
  return file;
}
