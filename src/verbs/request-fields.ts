import type { FieldSchema, RequestSchema } from '../ecs/schema.ts';
import { readDuration } from '../ecs/schemas/read-duration.ts';
import type { FieldValue, Values } from '../protocol/layouts.ts';
import { oneLine } from '../protocol/text.ts';
import { packValues, unpackValues } from '../protocol/values.ts';
import { refOf } from '../world/archetypes.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import { commandSentences } from '../world/text/core-sentences/commands.ts';
import { checkFields } from '../world/values/field-checks.ts';
import type { CoreView } from '../world/world.ts';
import { Candidates } from './matching/candidates.ts';
import { nameFirst, notFound } from './matching/matcher.ts';
import type { Preference } from './matching/preferences.ts';
import { askWhat, isInView, thingsIn } from './matching/targets.ts';
import { type Act, actOf, type Phrase, type Step, type VerbContext } from './verb.ts';
import type { Scope } from './verb-definition.ts';

/** Stands for a typed word that names nothing, so that it is refused like any id that does. */
const NO_SUCH_ID = Number.MAX_SAFE_INTEGER;

export function usageOf(world: CoreView, { commands, target, fields, doc }: RequestSchema): string {
  const blanks = fields.map(
    ({ name, values }) => `[${values.length > 0 ? values.join('|') : name.toUpperCase()}]`,
  );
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
  for (const { name, type } of schema.fields) {
    if (type === 'text') values[name] = oneLine(String(values[name]));
    const isUnknownRef =
      type === 'ref' && values[name] !== '' && world.archetypes.indexOf(String(values[name])) === 0;
    if (isUnknownRef) return complain(world, schema, commandSentences.needsRecord(world, { field: name }));
    const isUnseen =
      type === 'entity' &&
      values[name] !== 0 &&
      !isInView(context, world.entities.find(Number(values[name])));
    if (isUnseen) return refused('not-found');
  }
  const complaint = checkFields(schema.fields, values, world);
  return complaint ? complain(world, schema, complaint) : { values };
}

function typedValue(context: VerbContext, field: FieldSchema, word: string): FieldValue {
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
      return (
        [...world.content.archetypes.keys()].find((key) => key === upper || refOf(key) === upper) ?? word
      );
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

/** The fields follow in order. Those left out take their defaults, and a last text field takes all the rest. */
function actFor(
  context: VerbContext,
  schema: RequestSchema,
  act: Partial<Act>,
  typed: readonly string[],
): Step {
  const { world } = context;
  const last = schema.fields.length - 1;
  const words =
    schema.fields[last]?.type === 'text' ? [...typed.slice(0, last), typed.slice(last).join(' ')] : typed;
  if (words.length > schema.fields.length) {
    const usage = usageOf(world, { ...schema, doc: undefined });
    return refused('bad-request', commandSentences.usage(world, { command: commandOf(schema), usage }));
  }
  const values = Object.fromEntries(
    schema.fields.map((field, index) => [
      field.name,
      words[index] ? typedValue(context, field, words[index]) : field.default,
    ]),
  );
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
  return typed.length === 0 ? askWhat(context.world, phrase) : notFound(context.world, phrase.words);
}
