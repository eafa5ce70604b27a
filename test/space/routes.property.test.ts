import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STEP_X, STEP_Y } from '../../src/content/directions.ts';
import { type Goal, isReached } from '../../src/space/goal.ts';
import { Grid } from '../../src/space/grid.ts';
import { Planner } from '../../src/space/planner.ts';
import { walk } from './maps.ts';

const SIDE = 30;
const coordinate = fc.nat(SIDE - 1);
const span = fc.integer({ min: 1, max: 9 });
const edge = fc.tuple(coordinate, coordinate, fc.constantFrom(0, 2, 4, 6));
const size = fc.integer({ min: 1, max: 3 });
const at = { x: coordinate, y: coordinate };
const single = { ...at, width: fc.constant(1), height: fc.constant(1) };
const trips = fc.record({
  rocks: fc.array(fc.tuple(coordinate, coordinate), { maxLength: 400, size: 'max' }),
  houses: fc.array(fc.tuple(coordinate, coordinate, span, span), { maxLength: 8 }),
  walls: fc.array(edge, { maxLength: 200, size: 'max' }),
  start: fc.tuple(coordinate, coordinate),
  goal: fc.oneof(
    fc.record({ kind: fc.constant('tile'), ...single, sides: fc.constant(0) }),
    fc.record({ kind: fc.constant('door'), ...single, sides: fc.constantFrom(1, 2, 4, 8) }),
    fc.record({ kind: fc.constant('beside'), ...at, width: size, height: size, sides: fc.nat(15) }),
  ) as fc.Arbitrary<Goal>,
});

function build({ rocks, houses, walls }, grid = new Grid(SIDE, SIDE)) {
  for (const [x, y] of rocks) grid.fill(x, y);
  for (const [x, y, facing] of walls) grid.addWall(x, y, facing);
  for (const [left, top, width, height] of houses) {
    for (let x = left; x <= left + width; x++) for (const y of [top, top + height]) grid.fill(x, y);
    for (let y = top; y <= top + height; y++) for (const x of [left, left + width]) grid.fill(x, y);
  }
  return grid;
}

/** Every tile that can be walked to, in order of steps. */
function breadthFirst(grid, [x, y]) {
  const found = new Map([[y * SIDE + x, { x, y, steps: 0 }]]);
  for (const from of found.values()) {
    for (let facing = 0; facing < 8; facing++) {
      const to = { x: from.x + STEP_X[facing], y: from.y + STEP_Y[facing], steps: from.steps + 1 };
      if (!grid.canStep(from.x, from.y, STEP_X[facing], STEP_Y[facing])) continue;
      if (!found.has(to.y * SIDE + to.x)) found.set(to.y * SIDE + to.x, to);
    }
  }
  return [...found.values()];
}

function bestEnds(grid, start, goal) {
  const tiles = breadthFirst(grid, start);
  const arrivals = tiles.filter(({ x, y }) => isReached(grid, goal, x, y));
  if (arrivals.length > 0) return arrivals.filter(({ steps }) => steps === arrivals[0].steps);

  const near = tiles
    .map((tile) => {
      const gapX = Math.max(goal.x - tile.x, 0, tile.x - (goal.x + goal.width - 1));
      const gapY = Math.max(goal.y - tile.y, 0, tile.y - (goal.y + goal.height - 1));
      return { ...tile, gap: Math.max(gapX, gapY), squared: gapX ** 2 + gapY ** 2 };
    })
    .filter(({ gap, steps }) => gap > 0 && gap <= 10 && steps < 100)
    .sort((a, b) => a.squared - b.squared);
  if (near.length === 0) return [tiles[0]];
  return near.filter(({ squared, steps }) => squared === near[0].squared && steps === near[0].steps);
}

test('a route is legal, and ends where and when a plain breadth-first search would', () => {
  const planner = new Planner(60_000);
  const property = fc.property(trips, (trip) => {
    const grid = build(trip);
    const { end, steps } = walk(grid, trip.start, trip.goal, planner);
    const best = bestEnds(grid, trip.start, trip.goal).map(({ x, y, steps }) => `${x},${y} in ${steps}`);
    expect(best).toContain(`${end} in ${steps}`);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a route does not depend on what was planned or stepped on before', () => {
  const veteran = new Planner(60_000);
  const property = fc.property(trips, (trip) => {
    const trodden = new Grid(SIDE, SIDE);
    breadthFirst(trodden, trip.start);
    const { path } = walk(build(trip, trodden), trip.start, trip.goal, veteran);
    expect(path).toEqual(walk(build(trip), trip.start, trip.goal).path);
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});
