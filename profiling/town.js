import { seededRandom } from './workloads.js';

const [PLAYERS, NPCS, SIDE] = [2000, 2000, 256];

/** The seeded town: its map, and the street tiles where piles, NPCs and players start. Tiles are `y * side + x`. */
export class Town {
  side = SIDE;
  random = seededRandom(1);

  constructor() {
    this.blocked = wallsOf(SIDE, 1);
    this.streets = streetsOf(this.blocked, SIDE);
    this.piles = this.#scatter((SIDE * SIDE) / 64);
    this.npcs = this.#scatter(NPCS);
    this.starts = this.#scatter(PLAYERS);
  }

  #scatter(count) {
    const streetTiles = [...this.streets.keys()].filter((tile) => this.streets[tile]);
    const tiles = new Set();
    while (tiles.size < count) tiles.add(streetTiles[this.random(streetTiles.length)]);
    return [...tiles];
  }
}

/** Houses, and then loose walls, until a fifth of the map is blocked. Some houses have no door. */
function wallsOf(side, seed) {
  const random = seededRandom(seed);
  const blocked = new Uint8Array(side * side);
  const PLOT = 16;
  for (let top = 0; top < side; top += PLOT) {
    for (let left = 0; left < side; left += PLOT) {
      const [width, height] = [7 + random(6), 7 + random(6)];
      const [x, y] = [left + 1 + random(PLOT - width - 1), top + 1 + random(PLOT - height - 1)];
      const isShut = random(4) === 0;
      for (let tile = 0; tile < width * height; tile++) {
        const [across, down] = [tile % width, Math.floor(tile / width)];
        const isWall = across % (width - 1) === 0 || down % (height - 1) === 0;
        const isDoor = !isShut && down === height - 1 && across === width >> 1;
        if (isWall && !isDoor) blocked[(y + down) * side + x + across] = 1;
      }
    }
  }
  for (let count = blocked.reduce((sum, wall) => sum + wall, 0); count < blocked.length / 5; ) {
    const [start, stride, length] = [random(blocked.length), random(2) ? 1 : side, 2 + random(4)];
    for (let tile = start; tile < Math.min(blocked.length, start + stride * length); tile += stride) {
      count += 1 - blocked[tile];
      blocked[tile] = 1;
    }
  }
  return blocked;
}

/** 1 for each tile that can be reached from the street along the map's edge. */
function streetsOf(blocked, side) {
  const reached = new Uint8Array(blocked.length);
  const queue = [blocked.indexOf(0)];
  reached[queue[0]] = 1;
  for (const tile of queue) {
    const sideways = [tile % side > 0 && tile - 1, tile % side < side - 1 && tile + 1].filter(
      (next) => next !== false,
    );
    for (const next of [tile - side, tile + side, ...sideways]) {
      if (blocked[next] !== 0 || reached[next]) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}
