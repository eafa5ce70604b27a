import type { FieldSchema, RequestSchema } from '../ecs/schema.ts';
import { readDuration } from '../ecs/schemas/read-duration.ts';
import { readItems } from '../ecs/schemas/read-items.ts';
import { isCompound, itemOf, mapPlainValues, membersOf, plainValuesIn } from '../protocol/field-values.ts';
import type { FieldValue, PlainValue, Values } from '../protocol/layouts.ts';
import { oneLine } from '../protocol/text.ts';
import { packValues, unpackValues } from '../protocol/values.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import { commandSentences } from '../world/text/core-sentences/commands.ts';
import { checkFields, needOf } from '../world/values/field-checks.ts';
import type { CoreView } from '../world/world.ts';
import { Candidates } from './matching/candidates.ts';
import { nameFirst, notFound } from './matching/matcher.ts';
import type { Preference } from './matching/preferences.ts';
import { askWhat, isInView, thingsIn, whereSought } from './matching/targets.ts';
import { type Act, actOf, type Phrase, type Step, type VerbContext } from './verb.ts';
import type { Scope } from './verb-definition.ts';

/** Stands for a typed word that names nothing, so that it is refused like any id that does. */
const NO_SUCH_ID = Number.MAX_SAFE_INTEGER;

function blankOf(field: FieldSchema): string {
  if (field.type === 'list') return `${blankOf(itemOf(field))}, …`;
  if (field.type === 'record') return membersOf(field).map(blankOf).join(' ');
  return field.values.length > 0 ? field.values.join('|') : field.name.toUpperCase();
}

export function usageOf(world: CoreView, { commands, target, fields, doc }: RequestSchema): string {
  const blanks = fields.map((field) => `[${blankOf(field)}]`);
  return (
    [commands[0], ...(target ? [commandSentences.usageThing(world)] : []), ...blanks].join(' ') +
    (doc ? `: ${doc}` : '')
  );
}

function commandOf({ commands, name }: RequestSchema): string {
  return commands[0] ?? name;
}

function complain(world: CoreView, schema: RequestSchema, complaint: string): Refusal {
  return refused('bad-request', commandSentences.badField(world, { command: commandOf(schema), complaint }));
}

/** A client's fields, checked as strictly as the engine's own. */
export function readRequestFields(
  context: VerbContext,
  schema: RequestSchema,
  act: Act,
): { values: Values } | Refusal {
  const { world } = context;

  const bytes = act.values ?? new Uint8Array();
  const unpacked = unpackValues(schema, bytes);
  if (unpacked?.end !== bytes.length) return complain(world, schema, commandSentences.badLayout(world));

  const { values } = unpacked;
  for (const field of schema.fields) {
    const { name } = field;
    values[name] = mapPlainValues(field, values[name], ({ type }, plain) =>
      type === 'text' ? oneLine(String(plain)) : plain,
    );
    const isUnknown = (ref: PlainValue): boolean => ref !== '' && world.archetypes.indexOf(String(ref)) === 0;
    if (plainValuesIn(field, values[name], 'ref').some(isUnknown))
      return complain(world, schema, commandSentences.needsRecord(world, { field: name }));
    const isUnseen = (id: PlainValue): boolean =>
      id !== 0 && !isInView(context, world.entities.find(Number(id)));
    if (plainValuesIn(field, values[name], 'entity').some(isUnseen)) return refused('not-found');
  }
  const complaint = checkFields(schema.fields, values, world);
  return complaint ? complain(world, schema, complaint) : { values };
}

function typedValue(context: VerbContext, field: FieldSchema, word: string): PlainValue {
  const { world } = context;
  const upper = word.toUpperCase();
  switch (field.type) {
    case 'text':
      return word;
    case 'enum':
      return field.values.find((value) => value.toUpperCase() === upper) ?? word;
    case 'bool':
      return { YES: true, TRUE: true, NO: false, FALSE: false }[upper] ?? word;
    case 'ref':
      return world.archetypes.firstNamed(upper)?.key ?? word;
    case 'entity': {
      const found = nameFirst(new Candidates(context, thingsIn(context, 'carried, then seen'), [upper]), [
        upper,
      ]);
      return found ? world.components.Thing.id[found.thing] : NO_SUCH_ID;
    }
    case 'duration':
      return readDuration(word) ?? Number.NaN;
    default:
      return Number(word);
  }
}

/** A list or a record is typed as a zone has it, with or without its brackets. Gives what is wrong, if it cannot be read. */
function typedItems(context: VerbContext, field: FieldSchema, text: string): { value: FieldValue } | string {
  const { world } = context;
  // Each item may cost a search among the things in view.
  const bounded =
    field.type === 'list' ? { ...field, max: Math.min(Number(field.max), world.limits.commandWords) } : field;
  const reading = readItems(bounded, text.replace(/^\[(.*)\]$/, '$1'), (member, word) =>
    typedValue(context, member, word),
  );
  return 'value' in reading ? reading : needOf(bounded, field.name, 'field', world);
}

/** The fields follow in order. Those left out take their defaults, and a last text, list or record takes all the rest. */
function actFor(
  context: VerbContext,
  schema: RequestSchema,
  act: Partial<Act>,
  typed: readonly string[],
): Step {
  const { world } = context;
  const last = schema.fields.length - 1;
  const takesRest = last >= 0 && (schema.fields[last].type === 'text' || isCompound(schema.fields[last]));
  const words = takesRest ? [...typed.slice(0, last), typed.slice(last).join(' ')] : typed;
  if (words.length > schema.fields.length) {
    const usage = usageOf(world, { ...schema, doc: undefined });
    return refused('bad-request', commandSentences.usage(world, { command: commandOf(schema), usage }));
  }
  const values: Values = {};
  for (const [index, field] of schema.fields.entries()) {
    const word = words[index];
    const items = word && isCompound(field) ? typedItems(context, field, word) : undefined;
    if (typeof items === 'string') return complain(world, schema, items);
    values[field.name] = items?.value ?? (word ? typedValue(context, field, word) : field.default);
  }
  const complaint = checkFields(schema.fields, values, world);
  return complaint
    ? complain(world, schema, complaint)
    : actOf(act.verb ?? '', { ...act, values: packValues(schema, values) });
}

/** The words of a request with fields: its thing if it has one, then the fields. `act` says what it is an act of. */
export function parseFields(
  context: VerbContext,
  schema: RequestSchema,
  phrase: Phrase,
  act: Partial<Act>,
  among: Scope = 'seen, then carried',
  prefers?: Preference,
): Step {
  const typed = phrase.text.split(/\s+/).filter(Boolean);
  if (!schema.target) return actFor(context, schema, act, typed);

  const naming = phrase.words.slice(0, context.world.limits.commandWords);
  const found = nameFirst(new Candidates(context, thingsIn(context, among), naming, prefers), naming);
  if (found)
    return actFor(
      context,
      schema,
      { ...act, thing: context.world.components.Thing.id[found.thing] },
      typed.slice(found.length),
    );
  if (typed.length === 0) return askWhat(context.world, phrase);
  return notFound(context.world, phrase.words, whereSought(context.world, among));
}
