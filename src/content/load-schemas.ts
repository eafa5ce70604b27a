import { fileURLToPath } from 'node:url';
import { readSchemas, type SchemaFiles } from '../ecs/read-schemas.ts';
import { folded } from '../ecs/read-value.ts';
import type { SourceFile } from '../ecs/read-yaml.ts';
import type { Schemas } from '../ecs/schema.ts';
import { assert } from '../problems/failure.ts';
import { formatProblem } from '../problems/format-problem.ts';
import { defaultLimits } from '../problems/limits.ts';
import { Problems } from '../problems/problems.ts';
import { diskFiles } from './disk-files.ts';
import { recordFields } from './field-names.ts';
import { pathsIn, readText, type Sources } from './sources.ts';

/** YAML takes far more memory and time a byte than a zone does, and no schema comes near this. */
const LARGEST_SCHEMA_BYTES = 64 * 1024;

/** They ship with the package and never change, so they are read once. */
export const engineSchemas: Schemas = readEngineSchemas();

/** The engine's schemas with those in a game's folder on top. */
export function loadSchemas(folder: string | undefined, sources: Sources): Schemas {
  if (folder === undefined) return engineSchemas;
  warnOfStrays(folder, sources);
  const reserved = new Set([...recordFields, 'Page'].map(folded));
  return readSchemas(filesIn(folder, sources), sources.problems, { schemas: engineSchemas, reserved });
}

function warnOfStrays(folder: string, { files, problems }: Sources): void {
  for (const file of pathsIn(files, folder, /(?<!^tickwright)\.ya?ml$/i)) {
    const fix = "Schemas go in the schemas folder's components/ and messages/.";
    problems.warn({ at: { file, line: 1 }, what: 'This file is not read.', fix });
  }
}

function readEngineSchemas(): Schemas {
  const problems = new Problems();
  const folder = fileURLToPath(new URL('../../schemas', import.meta.url));
  const schemas = readSchemas(
    filesIn(folder, { files: diskFiles, limits: defaultLimits, problems }),
    problems,
  );
  assert(!problems.hasErrors, problems.all.map(formatProblem).join('\n'));
  return schemas;
}

function filesIn(folder: string, sources: Sources): SchemaFiles {
  const read = (path: string): SourceFile[] => {
    if ((sources.files.size(path) ?? 0) > LARGEST_SCHEMA_BYTES) {
      const what = `A schema is limited to ${LARGEST_SCHEMA_BYTES} bytes.`;
      sources.problems.error({ at: { file: path, line: 1 }, what });
      return [];
    }
    const text = readText(sources, path);
    return text === undefined ? [] : [{ path, text }];
  };
  const all = (kind: string): SourceFile[] =>
    pathsIn(sources.files, `${folder}/${kind}`, /\.ya?ml$/i).flatMap(read);
  return { components: all('components'), messages: all('messages') };
}
