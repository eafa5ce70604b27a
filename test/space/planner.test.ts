import { expect, test } from 'vitest';
import { type Goal, isReached } from '../../src/space/goal.ts';
import { Grid } from '../../src/space/grid.ts';
import { Planner } from '../../src/space/planner.ts';
import { Route } from '../../src/space/route.ts';
import { creature, drawn, EAST, tile, WEST, walk } from './maps.ts';

function fillBox(grid, left, top, right, bottom) {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) grid.fill(x, y);
  return grid;
}

test('a route goes round an obstacle in the fewest steps', () => {
  expect(walk(drawn('..#..', '..#..', '.....'), [0, 0], tile(4, 0))).toMatchObject({ end: [4, 0], steps: 6 });
});

test('a clear line of any length needs no search', () => {
  const grid = new Grid(4096, 200);
  let trip = { end: [0, 0], steps: 0, isPartial: true };
  let steps = 0;
  while (trip.isPartial) {
    trip = walk(grid, trip.end, tile(4095, 199), new Planner(0));
    steps += trip.steps;
  }
  expect([trip.end, steps]).toEqual([[4095, 199], 4095]);
});

test('searches over the budget wait for the next tick', () => {
  const grid = drawn('.#.', '...');
  const planner = new Planner(1);
  const ask = () => planner.plan(grid, 0, 0, tile(2, 0), new Route());
  expect([ask(), ask()]).toEqual(['planned', 'wait']);
  planner.startTick();
  expect(ask()).toBe('planned');
});

test('a line across the largest map is checked only a window at a time', () => {
  const trip = walk(new Grid(4096, 1), [0, 0], tile(4095, 0));
  expect(trip).toMatchObject({ end: [64, 0], isPartial: true });
});

test('a click inside a shut house spends little of the budget', () => {
  const grid = fillBox(new Grid(200, 200), 120, 100, 126, 106);
  grid.unfill(123, 103);
  grid.unfill(124, 103);
  const planner = new Planner(2000);
  expect(walk(grid, [100, 100], tile(123, 103), planner).end).toEqual([119, 103]);
  expect(planner.plan(grid, 100, 100, tile(123, 103), new Route())).toBe('planned');
});

test('nobody moves for a goal with no open tile within ten of it', () => {
  expect(walk(fillBox(new Grid(40, 1), 10, 0, 39, 0), [0, 0], tile(19, 0)).end).toEqual([9, 0]);
  expect(walk(fillBox(new Grid(40, 1), 10, 0, 39, 0), [0, 0], tile(20, 0)).steps).toBe(0);
});

test('a long way round is taken to reach a goal, but not just to get near it', () => {
  const grid = fillBox(new Grid(5, 62), 1, 0, 1, 60);
  expect(walk(grid, [0, 0], tile(3, 0)).end).toEqual([3, 0]);
  grid.fill(3, 0);
  expect(walk(grid, [0, 0], tile(3, 0)).steps).toBe(0);
});

test('a detour that leaves the search window is not found', () => {
  expect(walk(fillBox(new Grid(3, 70), 1, 0, 1, 62), [0, 0], tile(2, 0)).end).toEqual([2, 0]);
  expect(walk(fillBox(new Grid(3, 70), 1, 0, 1, 63), [0, 0], tile(2, 0)).steps).toBe(0);
});

test.each([
  ['ends there', 10, [299, 10]],
  ['stops at a river that it cannot cross', 19, [199, 10]],
])('a walk to a far goal is planned in parts, and %s', (_, riverEnd, end) => {
  const grid = fillBox(new Grid(300, 20), 200, 0, 200, riverEnd);
  let trip = walk(grid, [0, 10], tile(299, 10));
  expect(trip.isPartial).toBe(true);
  for (let parts = 0; parts < 10 && trip.isPartial; parts++) trip = walk(grid, trip.end, tile(299, 10));
  expect(trip).toMatchObject({ end, isPartial: false });
});

test('a creature is approached beside an edge: not diagonally, underneath or through a wall', () => {
  const grid = new Grid(3, 3);
  expect(walk(grid, [0, 0], creature(1, 1))).toMatchObject({ end: [1, 0], steps: 1 });
  expect(walk(grid, [1, 1], creature(1, 1)).steps).toBe(1);
  grid.addWall(1, 1, WEST);
  expect(isReached(grid, creature(1, 1), 0, 1)).toBe(false);
  expect(walk(grid, [0, 1], creature(1, 1)).steps).toBe(2);
});

test('an object is approached at the nearest tile of an allowed side', () => {
  const counter: Goal = { kind: 'beside', x: 2, y: 1, width: 2, height: 2, sides: 0b0010 };
  expect(walk(fillBox(new Grid(6, 5), 2, 1, 3, 2), [0, 0], counter).end).toEqual([4, 1]);
});

test('a shut door is reached from both faces', () => {
  const grid = new Grid(6, 1);
  grid.addWall(2, 0, EAST);
  const door: Goal = { kind: 'door', x: 2, y: 0, width: 1, height: 1, sides: 0b0010 };
  expect([walk(grid, [0, 0], door).end, walk(grid, [5, 0], door).end]).toEqual([
    [2, 0],
    [3, 0],
  ]);
  expect([1, 2, 3, 4].map((x) => isReached(grid, door, x, 0))).toEqual([false, true, true, false]);
});

test('a route knows when its last leg begins', () => {
  const route = new Route();
  new Planner(1000).plan(drawn('..', '#.'), 0, 0, tile(1, 1), route);
  expect(route.isOnLastLeg).toBe(false);
  route.reach(1, 0);
  expect([route.isOnLastLeg, route.nextX, route.nextY]).toEqual([true, 1, 1]);
});
