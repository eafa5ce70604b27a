import { seededRandom } from '../workloads.js';
import { fieldFiles, townMap } from '../zones.js';
import { FieldRig } from './field.js';

const [PLAYERS, NPCS, SIDE, REACH] = [2000, 2000, 256, 40];

function buildTown() {
  const random = seededRandom(1);
  const { blocked, streets } = townMap(SIDE, 1);
  const streetTiles = [...streets.keys()].filter((tile) => streets[tile]);
  const scatter = (count) => {
    const tiles = new Set();
    while (tiles.size < count) tiles.add(streetTiles[random(streetTiles.length)]);
    return [...tiles];
  };
  const rig = new FieldRig(
    fieldFiles({ side: SIDE, blocked, piles: scatter((SIDE * SIDE) / 64), npcs: scatter(NPCS) }),
  );
  const starts = scatter(PLAYERS);
  rig.seat(PLAYERS, (player) => ({ x: starts[player] % SIDE, y: Math.floor(starts[player] / SIDE) }), 1000);

  /** An unreachable one is open ground that is walled in, which costs more than a wall would. */
  function walkSomewhere(player, isReachable) {
    const from = rig.tileOf(player);
    for (;;) {
      const [x, y] = [from.x - REACH + random(2 * REACH + 1), from.y - REACH + random(2 * REACH + 1)];
      const isOpen = x >= 0 && x < SIDE && blocked[y * SIDE + x] === 0;
      if (isOpen && Boolean(streets[y * SIDE + x]) === isReachable)
        return rig.request(player, { verb: 'walk', x, y });
    }
  }
  return { rig, random, walkSomewhere };
}

export function town() {
  const { rig, random, walkSomewhere } = buildTown();
  const { unfinished } = rig.world.components.Player;

  function prepare() {
    // Half of those who act take and half drop, so the number of piles holds steady.
    const due = { takes: PLAYERS / 100, drops: PLAYERS / 100 };
    const first = random(PLAYERS);
    for (let offset = 0; offset < PLAYERS; offset++) {
      const player = (first + offset) % PLAYERS;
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
  const { rig, walkSomewhere } = buildTown();
  function prepare() {
    for (let player = 0; player < PLAYERS; player++) walkSomewhere(player, false);
  }
  return { rig, prepare };
}
