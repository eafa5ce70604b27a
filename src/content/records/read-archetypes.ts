import type { NamedValues } from '../../ecs/schema.ts';
import { checkShownSize } from '../../ecs/schemas/check-size.ts';
import { byFoldedName, folded } from '../../ecs/schemas/read-value.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { quoted } from '../../problems/problems.ts';
import { isCompound } from '../../protocol/field-values.ts';
import type { Key, Slots } from '../archetype.ts';
import { callPlugin, storable } from '../extension/plugin-calls.ts';
import { createZoneContext } from '../extension/plugin-contexts.ts';
import type { ZoneContext } from '../extension/zone-context.ts';
import { type LinkedRecord, LinkedRecords, type LoadState } from '../load-state.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { keywordsOf, NONE, type Word } from '../parse/values.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { keyOf, resolve } from '../resolve-refs.ts';
import { readBarrier } from './read-barrier.ts';
import { type ComponentField, componentField, readComponent } from './read-components.ts';
import { readIdentity, readNumber } from './read-identity.ts';
import { allVetoKeys, readMessages, readVetoes } from './read-sentences.ts';
import { readNeededSlots, readSlots } from './read-slots.ts';
import { readTraits } from './read-traits.ts';
import { waitsIn } from './read-waits.ts';
import { propertyOf } from './vocabulary.ts';

/** What is worked out once, and used to read every record. */
interface Readers {
  readonly components: ReadonlyMap<string, ComponentField>;
  readonly vetoes: readonly string[];
  readonly context: ZoneContext;
  /** By the `Reset` of a record that another extends. */
  readonly waits: Map<JarField, readonly Word[]>;
}

const LOCATION_FIELDS = ['ZONELINKS', 'START', 'LEGEND', 'WALLS', 'PRIVATEDROPS'];
const ONE_HAND: Slots = { HAND: 1 };

/** Reads all that a record says by itself. Its contents, exits and equipment are linked afterwards. */
export function readArchetypes(state: LoadState): LinkedRecords {
  const settable = state.schemas.components.filter((schema) => !schema.managed);
  const readers = {
    components: new Map(
      [...byFoldedName(settable)].map(([name, schema]) => [
        name,
        componentField(schema, state.vocabulary.componentRules.get(schema.name)),
      ]),
    ),
    vetoes: allVetoKeys(state.choice.vetoKeys, state.schemas),
    context: createZoneContext(state),
    waits: new Map(),
  };
  return new LinkedRecords(state.records, (record) => {
    const archetype = readArchetype(state, record, readers);
    readPluginFields(state, record, archetype, readers.context);
    const linkedRecord = { record, archetype, isPlaced: false, plainPlacement: undefined };
    checkKind(state, linkedRecord);
    return linkedRecord;
  });
}

function readArchetype(state: LoadState, record: ZoneRecord, readers: Readers): LinkedRecord['archetype'] {
  const { problems } = state;
  const { fields, key, at } = record;
  const keysOf = (words: readonly Word[], subject: string): readonly Key[] =>
    words.length === 0 ? NONE : words.flatMap((word) => resolve(state, record, word, subject, 'warn') ?? []);

  // Named one by one, because a spread in the middle of the object makes it slow and large.
  const { name, description, aliases, qualifiers, writing, looks, gender, type } = readIdentity(
    record,
    problems,
  );
  const components = readComponents(state, record, readers);
  const traits = readTraits(state, record, components);
  const isLocation = fields.has('EXITS') || fields.has('EXIT') || fields.has('MAP');
  const isPlayer = fields.has('PLAYER');
  const isNpc = !isLocation && !isPlayer && traits.isNpc === true;
  const isNarrative = fields.has('NARRATIVE');
  const isItem = !isLocation && !isPlayer && !isNpc;
  const hasInside = fields.has('INVENTORY') || fields.has('INV') || fields.has('CAPACITY');
  const isHoldable = fields.has('HOLDABLE') || (isItem && !isNarrative);
  const privateDropsMs = readNumber(fields.get('PRIVATEDROPS'), { type: 'duration' }, problems) ?? 0;

  return {
    key,
    was: NONE,
    at,
    name: name || (isLocation || isNarrative || isPlayer ? '' : 'something'),
    description,
    aliases,
    qualifiers,
    writing,
    looks,
    gender,
    type,
    location: isLocation ? { exits: NONE, starts: NONE, privateDropsMs } : undefined,
    isNarrative,
    isContainer: (isItem && hasInside && !fields.has('BODY')) || traits.isContainer === true,
    isNpc,
    isPlayer,
    isFixture: traits.isFixture || undefined,
    isStackable: fields.has('AMOUNT'),
    amount: readNumber(fields.get('AMOUNT'), { type: 'u32', min: 1, max: LARGEST_STACK }, problems) ?? 1,
    capacity: readNumber(fields.get('CAPACITY'), { type: 'u32' }, problems),
    contents: NONE,
    vetoes: readVetoes(record, readers.vetoes, problems),
    messages: readMessages(record, problems),
    barrier: readBarrier(fields.get('BARRIER'), problems),
    waitsFor: keysOf(waitsIn(fields.get('RESET'), readers.waits), 'Reset WAIT'),
    body: readSlots(fields.get('BODY'), problems),
    holdable: readNeededSlots(fields.get('HOLDABLE'), problems) ?? (isHoldable ? ONE_HAND : undefined),
    wearable: readNeededSlots(fields.get('WEARABLE'), problems),
    wieldable: readNeededSlots(fields.get('WIELDABLE'), problems),
    equipment: NONE,
    components,
  };
}

function readComponents(state: LoadState, record: ZoneRecord, readers: Readers): Record<string, NamedValues> {
  const { vocabulary } = state;
  const components: Record<string, NamedValues> = {};
  let hasLists = false;
  for (const name of record.fields.keys) {
    if (vocabulary.coreFields.has(name) || vocabulary.fields.has(name)) continue;
    const field = record.fields.get(name) as JarField;
    const component = readers.components.get(name) ?? readers.components.get(folded(name));
    if (!component) {
      if (vocabulary.ignores(name, field.at)) markNamed(state, record, field);
      else warnOfField(state, field);
    } else if (component.schema.key) {
      const what = `${component.schema.name} is a table, so a record cannot have it.`;
      state.problems.error({ at: field.at, what, fix: 'Add its rows from code, with addRow.' });
    } else if (component.schema.name in components) {
      state.problems.warn({
        at: field.at,
        what: `${component.schema.name} is already given, so this is ignored.`,
      });
    } else {
      components[component.schema.name] = readComponent(state, record, field, component);
      hasLists ||= component.schema.fields.some(isCompound);
    }
  }
  const excess = hasLists && checkShownSize(state.schemas.components, ({ name }) => components[name]);
  if (excess) state.problems.error({ at: record.at, what: `What this record shows to clients ${excess}.` });
  return components;
}

function warnOfField({ problems, schemas, vocabulary }: LoadState, { name, at }: JarField): void {
  const managed = schemas.components.find((schema) => folded(schema.name) === folded(name));
  if (managed) {
    problems.warn({ at, what: `The engine manages ${managed.name}, so this field is ignored.` });
    return;
  }
  const fix = name.startsWith('//')
    ? 'A comment needs a space after its //.'
    : (problems.suggest(name, () => vocabulary.allNames) ??
      'If this line continues the field above, start it with the name of that field.');
  problems.warn({ at, what: `${quoted(name)} is not a field or a component, so it is ignored.`, fix });
}

function readPluginFields(
  state: LoadState,
  record: ZoneRecord,
  archetype: object,
  context: ZoneContext,
): void {
  for (const name of record.fields.keys) {
    const entry = state.vocabulary.fields.get(name);
    if (!entry?.part.read) continue;
    const field = record.fields.get(name) as JarField;
    const value = callPlugin(entry, field.at, state.problems, () =>
      storable(entry.part.read?.(field, record, context)),
    );
    (archetype as Record<string, unknown>)[propertyOf(entry.name)] = value;
  }
}

/** Whatever an ignored field seems to refer to is in use, and needs no warning that it is placed nowhere. */
function markNamed(state: LoadState, record: ZoneRecord, field: JarField): void {
  state.namedByPlugins.add(record.key);
  for (const word of keywordsOf(field)) state.namedByPlugins.add(keyOf(state, record, word) ?? record.key);
}

/** Reports fields that the kind of record they are on can make no use of. */
function checkKind(
  { problems, vocabulary }: LoadState,
  { record: { fields }, archetype }: LinkedRecord,
): void {
  const { location, isContainer, isNpc, isPlayer, body } = archetype;
  for (const name of location ? NONE : LOCATION_FIELDS) {
    const field = fields.get(name);
    const fix = 'Add "Exits:", even an empty one, to make this record a location.';
    if (field && vocabulary.coreFields.has(name))
      problems.warn({ at: field.at, what: `Only a location has ${field.name}, so it is ignored.`, fix });
  }
  const amount = fields.get('AMOUNT');
  if (amount && (location || isContainer || isNpc || isPlayer || body)) {
    problems.error({ at: amount.at, what: 'A location, a container or a creature cannot be a stack.' });
  }
  const player = fields.get('PLAYER');
  if (player && location) problems.error({ at: player.at, what: 'A location cannot be the Player.' });
}
