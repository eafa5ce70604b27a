import type { Description, Thing } from '../../../client/types.ts';
import type { FieldSchema, RequestSchema } from '../../../ecs/schema.ts';
import type { SentRequest, Steps } from '../../../game/definition/simulated-player.ts';
import { itemOf, membersOf } from '../../../protocol/field-values.ts';
import type { FieldValue } from '../../../protocol/layouts.ts';
import { gather } from './handling.ts';
import { walkTo } from './moving.ts';
import type { PlayerActions } from './player-actions.ts';
import { PHRASES } from './talking.ts';

const TRIES = 4;
const MOST_ITEMS = 32;

/** Mostly a value that the schema allows, with its edges, and sometimes one just past them. */
function valueFor(player: PlayerActions, field: FieldSchema, things: readonly Description[]): FieldValue {
  const { random } = player;
  switch (field.type) {
    case 'bool':
      return player.oneIn(2);
    case 'enum':
      return random.pick(field.values);
    case 'text':
      return random.pick(player.oneIn(2) ? PHRASES : player.population.names);
    case 'entity':
      return player.idFor(random.pick(things));
    case 'ref':
      return random.pick(things).key;
    case 'list': {
      const most = Number(field.max);
      const length = random.pick([0, 1, 2, 3, most].map((count) => Math.min(count, most, MOST_ITEMS)));
      return Array.from({ length }, () => valueFor(player, itemOf(field), things)) as FieldValue;
    }
    case 'record':
      return Object.fromEntries(
        membersOf(field).map((each) => [each.name, valueFor(player, each, things)]),
      ) as FieldValue;
    default: {
      const { min = 0, max = min + 100 } = field;
      const within = min + random.below(max - min + 1);
      return random.pick([field.default, field.default, min, max, within, within, max + 1]);
    }
  }
}

function thingsKnownTo(player: PlayerActions): Description[] {
  return [player.client.self, ...player.seen(), ...player.carried()];
}

export function makeUpValues(
  player: PlayerActions,
  fields: readonly FieldSchema[],
): Record<string, FieldValue> {
  const things = thingsKnownTo(player);
  return Object.fromEntries(fields.map((field) => [field.name, valueFor(player, field, things)]));
}

function asTyped(value: FieldValue): string {
  if (typeof value !== 'object') return String(value);
  return Object.values(value)
    .map(asTyped)
    .join(Array.isArray(value) ? ',' : ' ');
}

function makeUp(player: PlayerActions, schema: RequestSchema, fixture: Thing | undefined): SentRequest {
  const { client, random } = player;
  const { name, fields, commands } = schema;
  const likely = fixture && !player.oneIn(4) ? fixture : random.pick(thingsKnownTo(player));
  const target = schema.target ? likely : undefined;
  const values = makeUpValues(player, fields);

  if (commands.length > 0 && player.oneIn(3)) {
    const words = [
      random.pick(commands),
      ...(target ? [player.wordFor(target)] : []),
      ...Object.values(values).map(asTyped),
    ];
    return player.type(name, words.join(' '));
  }
  const pending = client.request(name, values, target && player.idFor(target));
  return player.note(name, `${name} ${JSON.stringify(values)}`, pending);
}

/** A game's own requests tend to need something in hand and somewhere to stand, so the player gets those first. */
export function* sendGameRequests(player: PlayerActions): Steps {
  const { requests } = player.population.content.schemas;
  if (requests.length === 0) return;
  yield* gather(player);
  const fixture = player.any(player.seen().filter(({ traits }) => !traits.creature && !traits.stackable));
  if (fixture) yield walkTo(player, fixture.x, fixture.y);
  for (let tries = 0; tries < TRIES; tries++) yield makeUp(player, player.random.pick(requests), fixture);
}
