import type { NamedValues } from '../../ecs/schema.ts';
import type { RecordTraits } from '../extension/content-parts.ts';
import { callPlugin, notAsync, type PluginEntry } from '../extension/plugin-calls.ts';
import type { LoadState } from '../load-state.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';

const NO_TRAITS: RecordTraits = {};
const NO_PLUGIN = { schema: undefined, rules: undefined };

/** What the plugins' components and fields make of a record. */
export function readTraits(
  state: LoadState,
  record: ZoneRecord,
  components: Readonly<Record<string, NamedValues>>,
): RecordTraits {
  const { componentRules, fields, leftOut } = state.vocabulary;
  let traits = NO_TRAITS;
  for (const name in components)
    traits = withTraits(traits, componentRules.get(name), components[name], record, state);
  for (const name of record.fields.keys) {
    traits = withTraits(traits, fields.get(name), record, record, state);
    // A fixture stays one without its plugin, because its map may have it on a blocked tile.
    const { schema, rules } = leftOut.get(name) ?? NO_PLUGIN;
    if (!schema || !rules?.traits) continue;
    const defaults = Object.fromEntries(schema.fields.map((each) => [each.name, each.default]));
    if (rules.traits(defaults).isFixture) traits = { ...traits, isFixture: true };
  }
  return traits;
}

function withTraits<Subject>(
  traits: RecordTraits,
  entry: PluginEntry<{ traits?(subject: Subject): RecordTraits }> | undefined,
  subject: Subject,
  { at }: ZoneRecord,
  { problems }: LoadState,
): RecordTraits {
  if (!entry?.part.traits) return traits;
  const added = callPlugin(entry, at, problems, () => ({ ...notAsync(entry.part.traits?.(subject)) }));
  return {
    isNpc: traits.isNpc || added?.isNpc === true,
    isContainer: traits.isContainer || added?.isContainer === true,
    isFixture: traits.isFixture || added?.isFixture === true,
  };
}
