import { Town } from '../town.js';
import { fieldFiles } from '../zones.js';
import { FieldRig } from './field.js';

const REACH = 40;

function buildTown(world) {
  const { side, blocked, streets, piles, npcs, starts, random } = new Town();
  const rig = new FieldRig(fieldFiles({ side, blocked, piles, npcs }), world);
  rig.seat(
    starts.length,
    (player) => ({ x: starts[player] % side, y: Math.floor(starts[player] / side) }),
    1000,
  );

  /** An unreachable one is open ground that is walled in, which costs more than a wall would. */
  function walkSomewhere(player, isReachable) {
    const from = rig.tileOf(player);
    for (;;) {
      const [x, y] = [from.x - REACH + random(2 * REACH + 1), from.y - REACH + random(2 * REACH + 1)];
      const isOpen = x >= 0 && x < side && blocked[y * side + x] === 0;
      if (isOpen && Boolean(streets[y * side + x]) === isReachable)
        return rig.request(player, { verb: 'walk', x, y });
    }
  }
  return { rig, players: starts.length, random, walkSomewhere };
}

export function town(world = undefined) {
  const { rig, players, random, walkSomewhere } = buildTown(world);
  const { unfinished } = rig.world.components.Player;

  function prepare() {
    // Half of those who act take and half drop, so the number of piles holds steady.
    const due = { takes: players / 100, drops: players / 100 };
    const first = random(players);
    for (let offset = 0; offset < players; offset++) {
      const player = (first + offset) % players;
      const isOnPile = rig.pileUnder(player) !== undefined;
      if (isOnPile && due.takes-- > 0) rig.take(player);
      else if (!isOnPile && due.drops-- > 0) rig.dropOne(player);
      else if (unfinished[rig.entityOf(player)] === 0) walkSomewhere(player, random(20) > 0);
    }
  }
  return { rig, prepare };
}

/** Every player clicks an unreachable tile in every tick. */
export function islands() {
  const { rig, players, walkSomewhere } = buildTown();
  function prepare() {
    for (let player = 0; player < players; player++) walkSomewhere(player, false);
  }
  return { rig, prepare };
}
