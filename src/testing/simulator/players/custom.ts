import type { Description } from '../../../client/types.ts';
import type { FieldSchema } from '../../../ecs/schema.ts';
import type { FieldValue } from '../../../protocol/layouts.ts';
import type { Errand } from './deed.ts';
import type { Hands } from './hands.ts';
import { PHRASES } from './talking.ts';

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

/** One of the game's own requests, made up from its schema. */
export function* askTheGame(hands: Hands): Errand {
  const { client, crowd, random } = hands;
  const schema = hands.any(crowd.content.schemas.requests);
  if (!schema) return;
  const { name, fields, commands } = schema;
  const things = [client.self, ...hands.seen(), ...hands.carried()];
  const target = schema.target ? random.pick(things) : undefined;
  const values = Object.fromEntries(fields.map((field) => [field.name, valueFor(hands, field, things)]));

  if (commands.length > 0 && hands.oneIn(3)) {
    const words = [
      random.pick(commands),
      ...(target ? [hands.wordFor(target)] : []),
      ...Object.values(values),
    ];
    yield hands.type(name, words.join(' '));
  } else {
    const pending = client.request(name, values, target && hands.idFor(target));
    yield hands.note(name, `${name} ${JSON.stringify(values)}`, pending);
  }
}
