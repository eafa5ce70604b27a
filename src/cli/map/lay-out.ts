import type { Archetype, Key, Tile } from '../../content/archetype.ts';
import { type Direction, directions, opposite, STEP_X, STEP_Y } from '../../content/directions.ts';

interface Way {
  readonly to: Key;
  readonly direction: Direction;
}

/** Islands are set side by side up to this many cells across. */
const SHELF_WIDTH = 12;
/** How far to look for a free cell in an exit's own direction. */
const REACH = 6;

/** Gives each location a cell of a grid, so that as many exits as can point the way that they say. */
export function layOut(locations: readonly Archetype[]): Map<Key, Tile> {
  const ways = waysOf(locations);
  const cells = new Map<Key, Tile>();
  const shelf = { x: 0, y: 0, height: 0 };

  for (const { key } of locations) {
    if (cells.has(key)) continue;
    const island = growFrom(key, ways);
    const xs = [...island.values()].map(({ x }) => x).sort((a, b) => a - b);
    const ys = [...island.values()].map(({ y }) => y).sort((a, b) => a - b);
    const width = xs[xs.length - 1] - xs[0] + 1;
    if (shelf.x > 0 && shelf.x + width > SHELF_WIDTH)
      Object.assign(shelf, { x: 0, y: shelf.y + shelf.height, height: 0 });

    for (const [each, { x, y }] of island)
      cells.set(each, { x: x - xs[0] + shelf.x, y: y - ys[0] + shelf.y });
    shelf.x += width;
    shelf.height = Math.max(shelf.height, ys[ys.length - 1] - ys[0] + 1);
  }
  return cells;
}

/** Both ends know of an exit, so that a one-way exit still joins them. */
function waysOf(locations: readonly Archetype[]): Map<Key, Way[]> {
  const ways = new Map<Key, Way[]>(locations.map(({ key }) => [key, []]));
  for (const { key, location } of locations) {
    for (const { to, direction } of location?.exits ?? []) {
      if (!ways.has(to)) continue;
      ways.get(key)?.push({ to, direction });
      ways.get(to)?.push({ to: key, direction: opposite(direction) });
    }
  }
  return ways;
}

/** Breadth first. Stairs wait until a whole level is placed, since they may go in any free cell. */
function growFrom(first: Key, ways: ReadonlyMap<Key, readonly Way[]>): Map<Key, Tile> {
  const cells = new Map<Key, Tile>([[first, { x: 0, y: 0 }]]);
  const taken = new Set(['0,0']);
  const stairs: { from: Tile; way: Way }[] = [];
  let climbed = 0;
  let right = 0;

  const place = (from: Tile, { to, direction }: Way): void => {
    if (cells.has(to)) return;
    const cell = candidates(from, direction).find(({ x, y }) => !taken.has(`${x},${y}`)) ?? {
      x: right + 1,
      y: from.y,
    };
    right = Math.max(right, cell.x);
    taken.add(`${cell.x},${cell.y}`);
    cells.set(to, cell);
  };

  // A map's iterator also visits what is added on the way.
  let visited = 0;
  for (const [key, from] of cells) {
    for (const way of ways.get(key) ?? []) {
      if (isStairs(way.direction)) stairs.push({ from, way });
      else place(from, way);
    }
    visited++;
    for (; visited === cells.size && climbed < stairs.length; climbed++)
      place(stairs[climbed].from, stairs[climbed].way);
  }
  return cells;
}

export function isStairs(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

/** The wanted cell, then those to either side of it, then the same farther out. */
function candidates({ x, y }: Tile, direction: Direction): Tile[] {
  const wanted = directions.indexOf(
    isStairs(direction) ? (direction === 'up' ? 'northeast' : 'southwest') : direction,
  );
  const turns = isStairs(direction) ? [0, 6, 7, 1, 2, 4] : [0, 1, 7];
  return Array.from({ length: REACH }, (_, steps) =>
    turns.map((turn) => ({
      x: x + STEP_X[(wanted + turn) % 8] * (steps + 1),
      y: y + STEP_Y[(wanted + turn) % 8] * (steps + 1),
    })),
  ).flat();
}
