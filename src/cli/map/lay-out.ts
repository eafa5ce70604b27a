import type { Archetype, Key, Tile } from '../../content/archetype.ts';
import { type Direction, directions, opposite, STEP_X, STEP_Y } from '../../content/directions.ts';

interface Way {
  readonly to: Key;
  readonly direction: Direction;
  /** It is no stair and has a way straight back. Any other may be a chute or a maze's trick. */
  readonly isLevel: boolean;
}

/** Islands are set side by side up to this many cells across. */
const SHELF_WIDTH = 12;
/** How many cells away to look for room. */
const REACH = 6;
const ABREAST = [0, 1, -1, 2, -2, 3, -3];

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
  const all = new Set(
    locations.flatMap(({ key, location }) =>
      location?.exits.map(({ to, direction }) => `${key} ${direction} ${to}`),
    ),
  );
  for (const { key, location } of locations) {
    for (const { to, direction } of location?.exits ?? []) {
      if (!ways.has(to)) continue;
      const isLevel = !isStairs(direction) && all.has(`${to} ${opposite(direction)} ${key}`);
      ways.get(key)?.push({ to, direction, isLevel });
      ways.get(to)?.push({ to: key, direction: opposite(direction), isLevel });
    }
  }
  return ways;
}

/** Some locations that do not overlap. */
class Plan {
  readonly cells = new Map<Key, Tile>();
  /** A column that is free, as are all beyond it. */
  edge = 0;
  readonly #taken = new Set<string>();

  isFree(x: number, y: number): boolean {
    return !this.#taken.has(`${x},${y}`);
  }

  put(key: Key, { x, y }: Tile): void {
    this.cells.set(key, { x, y });
    this.#taken.add(`${x},${y}`);
    this.edge = Math.max(this.edge, x + 1);
  }
}

/** Each level is laid out by itself, and then set down whole, as near to the way in as it fits. */
function growFrom(first: Key, ways: ReadonlyMap<Key, readonly Way[]>): Map<Key, Tile> {
  const plan = levelOf(first, ways);
  // A map's iterator also visits what is added on the way.
  for (const [key, from] of plan.cells) {
    for (const { to, direction } of ways.get(key) ?? []) {
      if (plan.cells.has(to)) continue;
      const level = [...levelOf(to, ways).cells];
      const fits = (at: Tile): boolean => level.every(([, { x, y }]) => plan.isFree(at.x + x, at.y + y));
      const left = level.reduce((least, [, { x }]) => Math.min(least, x), 0);
      const at = (isStairs(direction) ? landings : ahead)(from, direction).find(fits) ?? {
        x: plan.edge - left,
        y: from.y,
      };
      for (const [each, { x, y }] of level) plan.put(each, { x: at.x + x, y: at.y + y });
    }
  }
  return plan.cells;
}

/** All that can be reached by level ways, breadth first from 0,0. */
function levelOf(first: Key, ways: ReadonlyMap<Key, readonly Way[]>): Plan {
  const plan = new Plan();
  plan.put(first, { x: 0, y: 0 });
  for (const [key, from] of plan.cells) {
    for (const { to, direction, isLevel } of ways.get(key) ?? []) {
      if (!isLevel || plan.cells.has(to)) continue;
      plan.put(
        to,
        ahead(from, direction).find(({ x, y }) => plan.isFree(x, y)) ?? { x: plan.edge, y: from.y },
      );
    }
  }
  return plan;
}

export function isStairs(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

/** The wanted cell, then those abreast of it, whose lines can run in the gap without passing under a box. */
function ahead({ x, y }: Tile, direction: Direction): Tile[] {
  const dx = STEP_X[directions.indexOf(direction)];
  const dy = STEP_Y[directions.indexOf(direction)];
  return Array.from({ length: REACH }, (_, step) =>
    ABREAST.map((aside) => ({
      x: x + dx * (step + 1) + (dy ? aside : 0),
      y: y + dy * (step + 1) + (dy ? 0 : aside),
    })),
  ).flat();
}

/** Nearest first, and on the side that the stairs lead to before the other. */
function landings({ x, y }: Tile, direction: Direction): Tile[] {
  const rise = direction === 'up' ? -1 : 1;
  const steps = [
    [-1, 1],
    [1, 1],
    [0, 1],
    [-1, 0],
    [1, 0],
    [-1, -1],
    [1, -1],
  ];
  return Array.from({ length: REACH }, (_, step) =>
    steps.map(([dx, dy]) => ({ x: x + dx * rise * (step + 1), y: y + dy * rise * (step + 1) })),
  ).flat();
}
