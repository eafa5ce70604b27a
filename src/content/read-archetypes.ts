import { byFoldedName, folded } from '../ecs/read-value.ts';
import type { NamedValues } from '../ecs/schema.ts';
import { LARGEST_STACK } from '../problems/limits.ts';
import { quoted } from '../problems/problems.ts';
import type { Key, Slots } from './archetype.ts';
import { recordFields } from './field-names.ts';
import type { JarField } from './jar-fields.ts';
import { type Draft, Drafts, type Library, resolve } from './library.ts';
import { readBarrier } from './read-barrier.ts';
import { type ComponentField, componentField, readComponent } from './read-components.ts';
import { readIdentity, readNumber } from './read-identity.ts';
import { readScript, scriptWords } from './read-script.ts';
import { readMessages, readVetoes, vetoKeys } from './read-sentences.ts';
import { readNeededSlots, readSlots } from './read-slots.ts';
import { waitsIn } from './read-waits.ts';
import { entriesOf, keywordsOf, NONE, type Word } from './values.ts';
import type { ZoneRecord } from './zone-file.ts';

/** The words that the schemas add to a zone. */
interface Vocabulary {
  readonly components: ReadonlyMap<string, ComponentField>;
  readonly vetoes: readonly string[];
  readonly commands: readonly string[];
}

const OWN_FIELDS = new Set(recordFields.map((name) => name.toUpperCase()));
const LOCATION_FIELDS = ['ZONELINKS', 'START', 'LEGEND', 'WALLS', 'PRIVATEDROPS'];
const THING_FIELDS = ['NARRATIVE', 'HOLDABLE', 'WEARABLE', 'WIELDABLE', 'AMOUNT', 'CAPACITY', 'DOOR'];
const ONE_HAND: Slots = { HAND: 1 };

/** Reads all that a record says by itself. Its contents, exits, equipment and dialogue are linked afterwards. */
export function readArchetypes(library: Library): Drafts {
  const settable = library.schemas.components.filter((schema) => !schema.managed);
  const vocabulary = {
    components: new Map([...byFoldedName(settable)].map(([name, schema]) => [name, componentField(schema)])),
    vetoes: vetoKeys(library.schemas),
    commands: scriptWords(library.schemas),
  };
  return new Drafts(library.records, (record) => {
    const archetype = readArchetype(library, record, vocabulary);
    const draft = { record, archetype, isPlaced: false, plainPlacement: undefined };
    checkKind(library, draft);
    return draft;
  });
}

function readArchetype(library: Library, record: ZoneRecord, vocabulary: Vocabulary): Draft['archetype'] {
  const { problems } = library;
  const { fields, key, at } = record;
  const keysOf = (words: readonly Word[], subject: string): readonly Key[] =>
    words.length === 0
      ? NONE
      : words.flatMap((word) => resolve(library, record, word, subject, 'warn') ?? []);

  // Named one by one, because a spread in the middle of the object makes it slow and large.
  const { name, description, aliases, qualifiers, writing, looks, gender, type } = readIdentity(
    record,
    problems,
  );
  const components = readComponents(library, record, vocabulary);
  const isLocation = fields.has('EXITS') || fields.has('EXIT') || fields.has('MAP');
  const isPlayer = fields.has('PLAYER');
  const isNpc = !isLocation && !isPlayer && (isAlive(components) || isSpeaker(record));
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
    isContainer: isItem && hasInside && !fields.has('BODY'),
    isNpc,
    isPlayer,
    isStackable: fields.has('AMOUNT'),
    amount: readNumber(fields.get('AMOUNT'), { type: 'u32', min: 1, max: LARGEST_STACK }, problems) ?? 1,
    capacity: readNumber(fields.get('CAPACITY'), { type: 'u32' }, problems),
    contents: NONE,
    vetoes: readVetoes(record, vocabulary.vetoes, problems),
    messages: readMessages(record, problems),
    barrier: readBarrier(fields.get('BARRIER'), problems),
    waitsFor: keysOf(waitsIn(fields.get('RESET')), 'Reset WAIT'),
    onAction: readScript(fields.get('ONACTION'), vocabulary.commands, problems),
    onCombat: fields.has('ONCOMBAT') ? entriesOf(fields.get('ONCOMBAT')).map((entry) => entry.text) : NONE,
    loot: keysOf(keywordsOf(fields.get('LOOT')), 'Loot'),
    dialogue: undefined,
    body: readSlots(fields.get('BODY'), problems),
    holdable: readNeededSlots(fields.get('HOLDABLE'), problems) ?? (isHoldable ? ONE_HAND : undefined),
    wearable: readNeededSlots(fields.get('WEARABLE'), problems),
    wieldable: readNeededSlots(fields.get('WIELDABLE'), problems),
    equipment: NONE,
    components,
  };
}

function readComponents(
  library: Library,
  record: ZoneRecord,
  vocabulary: Vocabulary,
): Record<string, NamedValues> {
  const components: Record<string, NamedValues> = {};
  for (const name of record.fields.keys) {
    if (OWN_FIELDS.has(name)) continue;
    const field = record.fields.get(name) as JarField;
    const component = vocabulary.components.get(name) ?? vocabulary.components.get(folded(name));
    if (!component) {
      warnOfField(library, field, vocabulary);
    } else if (component.schema.name in components) {
      library.problems.warn({
        at: field.at,
        what: `${component.schema.name} is already given, so this is ignored.`,
      });
    } else {
      components[component.schema.name] = readComponent(library, record, field, component);
    }
  }
  return components;
}

function warnOfField(
  { problems, schemas }: Library,
  { name, at }: JarField,
  { components }: Vocabulary,
): void {
  const managed = schemas.components.find((schema) => folded(schema.name) === folded(name));
  if (managed) {
    problems.warn({ at, what: `The engine manages ${managed.name}, so this field is ignored.` });
    return;
  }
  const known = (): string[] => [
    ...recordFields,
    ...[...components.values()].map(({ schema }) => schema.name),
  ];
  const fix = name.startsWith('//')
    ? 'A comment needs a space after its //.'
    : (problems.suggest(name, known) ??
      'If this line continues the field above, start it with the name of that field.');
  problems.warn({ at, what: `${quoted(name)} is not a field or a component, so it is ignored.`, fix });
}

function isAlive({ Health, Wander, Hunt }: Record<string, NamedValues | undefined>): boolean {
  return Boolean(Wander || Hunt || (Health?.maximum && Health.restore && (Health.after || Health.jitter)));
}

/** What talks is a person, and not to be pocketed, unless its record says that it is a thing. */
function isSpeaker({ fields }: ZoneRecord): boolean {
  return fields.has('DIALOGUE') && !fields.hasAny(THING_FIELDS);
}

/** Reports fields that the kind of record they are on can make no use of. */
function checkKind({ problems }: Library, { record: { fields }, archetype }: Draft): void {
  const { location, isContainer, isNpc, isPlayer, body } = archetype;
  for (const name of location ? NONE : LOCATION_FIELDS) {
    const field = fields.get(name);
    const fix = 'Add "Exits:", even an empty one, to make this record a location.';
    if (field)
      problems.warn({ at: field.at, what: `Only a location has ${field.name}, so it is ignored.`, fix });
  }
  const amount = fields.get('AMOUNT');
  if (amount && (location || isContainer || isNpc || isPlayer || body)) {
    problems.error({ at: amount.at, what: 'A location, a container or a creature cannot be a stack.' });
  }
  const player = fields.get('PLAYER');
  if (player && location) problems.error({ at: player.at, what: 'A location cannot be the Player.' });
}
