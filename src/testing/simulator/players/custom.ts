import type { Description, Thing } from '../../../client/types.ts';
import type { FieldSchema, RequestSchema } from '../../../ecs/schema.ts';
import type { FieldValue } from '../../../protocol/layouts.ts';
import type { Deed, Errand } from './deed.ts';
import { gather } from './handling.ts';
import type { Hands } from './hands.ts';
import { walkTo } from './moving.ts';
import { PHRASES } from './talking.ts';

const TRIES = 4;

/** Mostly one that the schema allows, with its edges, and sometimes one just past them. */
function valueFor(hands: Hands, field: FieldSchema, things: readonly Description[]): FieldValue {
  const { random } = hands;
  switch (field.type) {
    case 'bool':
      return hands.oneIn(2);
    case 'enum':
      return random.pick(field.values);
    case 'text':
      return random.pick(PHRASES);
    case 'entity':
      return hands.idFor(random.pick(things));
    case 'ref':
      return random.pick(things).key;
    default: {
      const { min = 0, max = min + 100 } = field;
      const within = min + random.below(max - min + 1);
      return random.pick([field.default, field.default, min, max, within, within, max + 1]);
    }
  }
}

function makeUp(hands: Hands, schema: RequestSchema, fixture: Thing | undefined): Deed {
  const { client, random } = hands;
  const { name, fields, commands } = schema;
  const things = [client.self, ...hands.seen(), ...hands.carried()];
  const likely = fixture && !hands.oneIn(4) ? fixture : random.pick(things);
  const target = schema.target ? likely : undefined;
  const values = Object.fromEntries(fields.map((field) => [field.name, valueFor(hands, field, things)]));

  if (commands.length > 0 && hands.oneIn(3)) {
    const words = [
      random.pick(commands),
      ...(target ? [hands.wordFor(target)] : []),
      ...Object.values(values),
    ];
    return hands.type(name, words.join(' '));
  }
  const pending = client.request(name, values, target && hands.idFor(target));
  return hands.note(name, `${name} ${JSON.stringify(values)}`, pending);
}

/** A game's own requests tend to need something in hand and somewhere to stand, so it sees to both first. */
export function* askTheGame(hands: Hands): Errand {
  const { requests } = hands.crowd.content.schemas;
  if (requests.length === 0) return;
  yield* gather(hands);
  const fixture = hands.any(hands.seen().filter(({ traits }) => !traits.creature && !traits.stackable));
  if (fixture) yield walkTo(hands, fixture.x, fixture.y);
  for (let tries = 0; tries < TRIES; tries++) yield makeUp(hands, hands.random.pick(requests), fixture);
}
