import { NONE } from '../../ecs/columns.ts';
import { readDuration } from '../../ecs/read-duration.ts';
import type { FieldSchema, RequestSchema } from '../../ecs/schema.ts';
import type { FieldValue, Values } from '../../protocol/layouts.ts';
import { oneLine } from '../../protocol/text.ts';
import { packValues, unpackValues } from '../../protocol/values.ts';
import { refOf } from '../../things/archetypes.ts';
import { actContext } from '../../things/call-method.ts';
import { checkFields } from '../../things/field-checks.ts';
import { guard } from '../../things/guard.ts';
import { done, later, type Refusal, refused } from '../../things/outcome.ts';
import { isAtHand } from '../../things/reach.ts';
import { Candidates } from '../candidates.ts';
import { nameFirst, notFound } from '../matcher.ts';
import { approachThing, askWhat, isInView, thingsIn } from '../targets.ts';
import { type Act, actOf, isRefusal, type Phrase, type Step, type Verb, type VerbContext } from '../verb.ts';

/** Stands for a typed word that names nothing, so that it is refused like any id that does. */
const NO_SUCH_ID = Number.MAX_SAFE_INTEGER;

export function usageOf({ commands, target, fields, doc }: RequestSchema): string {
  const blanks = fields.map(
    ({ name, values }) => `[${values.length > 0 ? values.join('|') : name.toUpperCase()}]`,
  );
  return [commands[0], ...(target ? ['THING'] : []), ...blanks].join(' ') + (doc ? `: ${doc}` : '');
}

function complain(schema: RequestSchema, complaint: string): Refusal {
  return refused('bad-request', `To ${schema.commands[0] ?? schema.name}, ${complaint}`);
}

/** A client's fields, checked as strictly as the engine's own. */
function readRequest(context: VerbContext, act: Act): { schema: RequestSchema; values: Values } | Refusal {
  const { world } = context;
  const schema = world.content.schemas.requests.find(({ name }) => name === act.name);
  if (!schema) return refused('bad-request', 'This game has no such request.');
  const bytes = act.values ?? new Uint8Array();
  const unpacked = unpackValues(schema, bytes);
  if (unpacked?.end !== bytes.length) return complain(schema, 'the fields must fit their layout.');

  const { values } = unpacked;
  for (const { name, type } of schema.fields) {
    if (type === 'text') values[name] = oneLine(String(values[name]));
    const isUnknownRef =
      type === 'ref' && values[name] !== '' && world.archetypes.indexOf(String(values[name])) === 0;
    if (isUnknownRef) return complain(schema, `${name} must name a zone record.`);
    const isUnseen =
      type === 'entity' &&
      values[name] !== 0 &&
      !isInView(context, world.entities.find(Number(values[name])));
    if (isUnseen) return refused('not-found');
  }
  const complaint = checkFields(schema.fields, values);
  return complaint ? complain(schema, complaint) : { schema, values };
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
function actFor(context: VerbContext, schema: RequestSchema, thing: number, typed: readonly string[]): Step {
  const last = schema.fields.length - 1;
  const words =
    schema.fields[last]?.type === 'text' ? [...typed.slice(0, last), typed.slice(last).join(' ')] : typed;
  if (words.length > schema.fields.length)
    return complain(schema, `type ${usageOf({ ...schema, doc: undefined })}.`);
  const values = Object.fromEntries(
    schema.fields.map((field, index) => [
      field.name,
      words[index] ? typedValue(context, field, words[index]) : field.default,
    ]),
  );
  const complaint = checkFields(schema.fields, values);
  return complaint
    ? complain(schema, complaint)
    : actOf('custom', { name: schema.name, thing, values: packValues(schema, values) });
}

function parseCustom(context: VerbContext, schema: RequestSchema, phrase: Phrase): Step {
  const typed = phrase.text.split(/\s+/).filter(Boolean);
  if (!schema.target) return actFor(context, schema, 0, typed);

  const naming = phrase.words.slice(0, context.world.limits.commandWords);
  const found = nameFirst(new Candidates(context, thingsIn(context, 'seen, then carried'), naming), naming);
  if (found)
    return actFor(context, schema, context.world.components.Thing.id[found.thing], typed.slice(found.length));
  return typed.length === 0 ? askWhat(phrase) : notFound(phrase.words);
}

/** A game's own requests. Their words and help come from their schemas. */
export const custom: Verb = {
  words: [],
  usage: '',

  parse: (context, phrase) =>
    context.world.content.schemas.requests
      .filter(({ commands }) => commands.some((word) => word.toLowerCase() === phrase.word))
      .map((schema) => parseCustom(context, schema, phrase)),

  approach(context, act) {
    const request = readRequest(context, act);
    if (isRefusal(request)) return request;
    return request.schema.target ? approachThing(context, act.thing) : undefined;
  },

  perform: (context, act) =>
    later((world) => {
      const { actor } = context;
      const request = readRequest(context, act);
      if (isRefusal(request)) return request;
      const { schema, values } = request;
      const target = schema.target ? world.entities.find(act.thing) : NONE;
      if (schema.target && !isAtHand(world, actor, target)) return refused('gone');
      const handler = world.requestHandlers[schema.name];
      return (
        guard(world, `requests.${schema.name}`, () =>
          handler(actContext(world, actor), actor, values, target),
        ) ?? done
      );
    }),
};
