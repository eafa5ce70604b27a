import type { SentRequest, Steps } from '../../../game/definition/simulated-player.ts';
import type { PlayerActions } from './player-actions.ts';

const DIRECTIONS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];
const STROLL_TILES = 12;

export function walkTo(player: PlayerActions, x: number, y: number): SentRequest {
  const word = player.oneIn(3) ? 'walk' : 'run';
  return player.do(word, { verb: 'walk', x, y, run: word === 'run' }, `${word} ${x} ${y}`);
}

function go(player: PlayerActions, direction: string): SentRequest {
  return player.do('go', { verb: 'go', text: direction }, direction);
}

/** Walks to a tile that may be blocked, or off the map. */
export function* stroll(player: PlayerActions): Steps {
  const { client, random } = player;
  const near = (axis: number): number => axis + random.below(2 * STROLL_TILES + 1) - STROLL_TILES;
  if (client.place.width === 1 || player.oneIn(3)) yield go(player, random.pick(DIRECTIONS));
  else yield walkTo(player, near(client.self.x), near(client.self.y));
}

export function* travel(player: PlayerActions): Steps {
  const exit = player.any(player.client.place.exits);
  if (!exit) return;
  yield exit.tile ? walkTo(player, exit.tile.x, exit.tile.y) : go(player, exit.direction);
}
