import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Schemas } from '../../ecs/schema.ts';
import { parseSchemas, readSchemas, type SchemaFiles } from '../../ecs/schemas/read-schemas.ts';
import type { SourceFile } from '../../ecs/schemas/read-yaml.ts';
import { defaultLimits } from '../../problems/limits.ts';
import type { Problems } from '../../problems/problems.ts';
import type { ContentParts } from '../extension/content-parts.ts';
import { ownerOf, placeOfPlugin } from '../extension/name-claims.ts';
import { diskFiles } from '../files/disk-files.ts';
import { pathsIn, readYamlText, type Sources } from '../files/sources.ts';

const LARGEST_SCHEMA_BYTES = 64 * 1024;

const PACKAGE_SCHEMAS = fileURLToPath(new URL('../../../schemas', import.meta.url));

/** By folder. The package's own schemas never change, so they are read once. */
const packaged = new Map<string, Schemas>();

/** With no plugin, the core's. */
export function schemasOfPlugin(given: ContentParts | undefined, problems: Problems): Schemas {
  const plugin = given ?? { name: 'core', schemas: PACKAGE_SCHEMAS };
  const folder = folderOf(plugin);
  const isPackaged = `${folder}${sep}`.startsWith(join(PACKAGE_SCHEMAS, sep));
  const key = isPackaged && !plugin.components && !plugin.messages ? folder : undefined;
  const known = key && packaged.get(key);
  if (known) return known;

  const findingsBefore = problems.findings;
  const schemas = readSchemas(parseSchemas(filesOfPlugin(plugin, problems), problems));
  if (key && problems.findings === findingsBefore) packaged.set(key, schemas);
  return schemas;
}

/** A plugin's folder comes with its code, so it is read from the disk wherever the game's files are. */
export function filesOfPlugin(plugin: ContentParts, problems: Problems): SchemaFiles {
  const at = placeOfPlugin(plugin.name);
  const folder = folderOf(plugin);
  if (folder !== undefined && !existsSync(folder)) {
    problems.error({
      at,
      what: `There is no folder "${folder}" for the schemas of ${ownerOf(plugin.name)}.`,
    });
  }
  const onDisk = filesIn(folder, { files: diskFiles, limits: defaultLimits, problems });
  // JSON is YAML, so inline schemas get the checks and messages that files do.
  const inline = (kind: keyof SchemaFiles): SourceFile[] =>
    (plugin[kind] ?? []).map((each, index) => ({
      path: `${at.file} ${kind}[${index}]`,
      text: JSON.stringify(each),
    }));
  return joinFiles([onDisk, { components: inline('components'), messages: inline('messages') }]);
}

export function filesIn(folder: string | undefined, sources: Sources): SchemaFiles {
  const read = (path: string): SourceFile[] => {
    const text = readYamlText(sources, path, LARGEST_SCHEMA_BYTES, 'A schema');
    return text === undefined ? [] : [{ path, text }];
  };
  const all = (kind: string): SourceFile[] =>
    folder === undefined ? [] : pathsIn(sources.files, `${folder}/${kind}`, /\.ya?ml$/i).flatMap(read);
  return { components: all('components'), messages: all('messages') };
}

export function joinFiles(all: readonly SchemaFiles[]): SchemaFiles {
  return {
    components: all.flatMap((each) => each.components),
    messages: all.flatMap((each) => each.messages),
  };
}

function folderOf({ schemas }: ContentParts): string | undefined {
  if (schemas === undefined) return undefined;
  return resolve(String(schemas).startsWith('file:') ? fileURLToPath(schemas) : String(schemas));
}
