import type { Schemas } from '../../ecs/schema.ts';
import { addGameSchemas } from '../../ecs/schemas/read-game-schemas.ts';
import { type Declaration, parseSchemas } from '../../ecs/schemas/read-schemas.ts';
import type { WrittenComponent } from '../../ecs/schemas/read-shapes.ts';
import { folded } from '../../ecs/schemas/read-value.ts';
import type { Problems } from '../../problems/problems.ts';
import { equipmentLayout } from '../../protocol/layouts.ts';
import type { ContentParts, PluginChoice } from '../extension/content-parts.ts';
import { GAME, NameClaims } from '../extension/name-claims.ts';
import { pathsIn, type Sources } from '../files/sources.ts';
import { overridableFields, recordFields } from '../parse/field-names.ts';
import { filesIn, filesOfPlugin, joinFiles, schemasOfPlugin } from './schema-files.ts';

/** No component may have one of these names. */
const RESERVED = [...recordFields.filter((name) => !overridableFields.includes(name)), equipmentLayout.name];

/** The core's schemas and the plugins', with those of the game on top. */
export function loadSchemas(
  folder: string | undefined,
  sources: Sources,
  { plugins, leftOut }: Pick<PluginChoice, 'plugins' | 'leftOut'>,
): Schemas {
  const { problems } = sources;
  const shipped = shippedSchemas(
    plugins.filter(({ name }) => name !== GAME),
    problems,
  );
  if (folder !== undefined) warnOfStrays(folder, sources);
  const inCode = plugins.filter(({ name }) => name === GAME).map((game) => filesOfPlugin(game, problems));
  const { components, messages } = parseSchemas(joinFiles([filesIn(folder, sources), ...inCode]), problems);

  const namesIn = (schemas: Schemas): string[] => schemas.components.map(({ name }) => folded(name));
  const absent = new Set(leftOut.flatMap((plugin) => namesIn(schemasOfPlugin(plugin, problems))));
  for (const name of namesIn(shipped)) absent.delete(name);
  const kept = components.filter((each) => !(absent.has(folded(each.written.name)) && needsOriginal(each)));
  return addGameSchemas(shipped, { components: kept, messages }, isReserved);
}

/** The core's schemas and the plugins'. They are sorted by name, so the order of the plugins changes no layout. */
export function shippedSchemas(plugins: readonly ContentParts[], problems: Problems): Schemas {
  const core = schemasOfPlugin(undefined, problems);
  const all = plugins.map((plugin) => ({ plugin: plugin.name, schemas: schemasOfPlugin(plugin, problems) }));

  function join<Schema extends { readonly name: string }>(
    kind: string,
    listOf: (schemas: Schemas) => readonly Schema[],
    reserved: readonly string[] = [],
  ): Schema[] {
    const claims = new NameClaims(problems);
    claims.reserveForCore([...reserved, ...listOf(core).map(({ name }) => name)]);
    const added = all.flatMap(({ plugin, schemas }) =>
      listOf(schemas).filter(({ name }) => claims.claim(plugin, kind, name)),
    );
    return [...listOf(core), ...added].sort((a, b) => (folded(a.name) < folded(b.name) ? -1 : 1));
  }
  const concat = (list: 'discardedComponents' | 'overridable' | 'overridableEvents'): string[] =>
    [...core[list], ...all.flatMap(({ schemas }) => schemas[list])].sort();

  return {
    ...core,
    components: join('component', (each) => each.components, [
      ...RESERVED,
      ...overridableFields,
      ...Object.getOwnPropertyNames(Object.prototype),
    ]),
    requests: join('request', (each) => each.requests),
    events: join('event', (each) => each.events),
    inputs: join('input', (each) => each.inputs),
    discardedComponents: concat('discardedComponents'),
    overridable: concat('overridable'),
    overridableEvents: concat('overridableEvents'),
  };
}

/** Whether a game's file only copies or tunes a shipped component, and so declares nothing without it. */
function needsOriginal({ written }: Declaration<WrittenComponent>): boolean {
  return (
    !written.discarded &&
    (written.managed || written.extends || Object.values(written.fields ?? {}).some(({ type }) => !type))
  );
}

function isReserved(name: string): boolean {
  const isField = (each: string): boolean => each !== equipmentLayout.name && folded(each) === folded(name);
  return RESERVED.some(isField) || name === equipmentLayout.name || name in Object.prototype;
}

function warnOfStrays(folder: string, { files, problems }: Sources): void {
  for (const file of pathsIn(files, folder, /(?<!^tickwright)\.ya?ml$/i)) {
    const fix = "Schemas go in the schemas folder's components/ and messages/.";
    problems.warn({ at: { file, line: 1 }, what: 'This file is not read.', fix });
  }
}
