import type { Deed, Errand } from './deed.ts';
import { offering } from './handling.ts';
import type { Hands } from './hands.ts';

const DIRECTIONS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];
const STROLL_TILES = 12;

export function walkTo(hands: Hands, x: number, y: number): Deed {
  const word = hands.oneIn(3) ? 'walk' : 'run';
  return hands.do(word, { verb: 'walk', x, y, run: word === 'run' }, `${word} ${x} ${y}`);
}

function go(hands: Hands, direction: string): Deed {
  return hands.do('go', { verb: 'go', text: direction }, direction);
}

/** To a tile that may be blocked, or off the map. */
export function* stroll(hands: Hands): Errand {
  const { client, random } = hands;
  const near = (axis: number): number => axis + random.below(2 * STROLL_TILES + 1) - STROLL_TILES;
  if (client.place.width === 1 || hands.oneIn(3)) yield go(hands, random.pick(DIRECTIONS));
  else yield walkTo(hands, near(client.self.x), near(client.self.y));
}

/** Takes an exit, and deals with a door in the way. */
export function* travel(hands: Hands): Errand {
  const exit = hands.any(hands.client.place.exits);
  if (!exit) return;
  const leave = (): Deed => (exit.tile ? walkTo(hands, exit.tile.x, exit.tile.y) : go(hands, exit.direction));
  const reply = yield leave();
  if (reply?.reason !== 'door-closed' && reply?.reason !== 'cannot-reach') return;
  const door = hands.near(hands.seen().filter(offering('close')));
  if (!door) return;
  if ((yield hands.doTo('open', door))?.reason === 'locked') {
    yield hands.doTo('unlock', door);
    yield hands.doTo('open', door);
  }
  yield leave();
}
