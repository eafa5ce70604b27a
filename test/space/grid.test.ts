import { expect, test } from 'vitest';
import { chooseStep, Grid } from '../../src/space/grid.ts';
import { drawn, EAST, NORTH, SOUTH, SOUTHEAST, WEST } from './maps.ts';

test('nobody steps onto a blocked tile or off the map', () => {
  const grid = drawn('.#', '..');
  expect([grid.canStep(0, 0, 1, 0), grid.canStep(0, 0, -1, 0), grid.canStep(0, 0, 0, 1)]).toEqual([
    false,
    false,
    true,
  ]);
  expect(grid.isOpen(2, 0)).toBe(false);
});

test('a wall stops both directions and leaves both tiles standable', () => {
  const grid = new Grid(2, 1);
  grid.addWall(0, 0, EAST);
  expect([grid.canStep(0, 0, 1, 0), grid.canStep(1, 0, -1, 0)]).toEqual([false, false]);
  expect([grid.isOpen(0, 0), grid.isOpen(1, 0), grid.hasWall(1, 0, WEST)]).toEqual([true, true, true]);
});

test.each([
  ['a blocked flank to the east', (grid) => grid.fill(1, 0)],
  ['a blocked flank to the south', (grid) => grid.fill(0, 1)],
  ['a wall north of the corner', (grid) => grid.addWall(0, 0, EAST)],
  ['a wall west of the corner', (grid) => grid.addWall(0, 0, SOUTH)],
  ['a wall east of the corner', (grid) => grid.addWall(1, 1, NORTH)],
  ['a wall south of the corner', (grid) => grid.addWall(1, 1, WEST)],
])('nobody cuts a corner past %s', (_, obstruct) => {
  const grid = new Grid(2, 2);
  expect([grid.canStep(0, 0, 1, 1), grid.canStep(1, 1, -1, -1)]).toEqual([true, true]);
  obstruct(grid);
  expect([grid.canStep(0, 0, 1, 1), grid.canStep(1, 1, -1, -1)]).toEqual([false, false]);
});

test('an edge with two shut doors is clear only when both have opened', () => {
  const grid = new Grid(2, 1);
  grid.addWall(0, 0, EAST);
  grid.addWall(1, 0, WEST);
  grid.removeWall(0, 0, EAST);
  expect(grid.canStep(0, 0, 1, 0)).toBe(false);
  grid.removeWall(1, 0, WEST);
  expect(grid.canStep(0, 0, 1, 0)).toBe(true);
});

test('fills are counted, and leave the tiles that worlds share alone', () => {
  const shared = new Uint8Array(2);
  const grid = new Grid(2, 1, shared);
  grid.fill(1, 0);
  grid.fill(1, 0);
  grid.unfill(1, 0);
  expect([grid.isOpen(1, 0), new Grid(2, 1, shared).isOpen(1, 0)]).toEqual([false, true]);
  grid.unfill(1, 0);
  expect(grid.isOpen(1, 0)).toBe(true);
});

test('a blocked step tries its east-west part, then its north-south part, then stays put', () => {
  expect(chooseStep(drawn('..', '..'), 0, 0, 1, 1)).toBe(SOUTHEAST);
  expect(chooseStep(drawn('..', '.#'), 0, 0, 1, 1)).toBe(EAST);
  expect(chooseStep(drawn('.#', '..'), 0, 0, 1, 1)).toBe(SOUTH);
  expect(chooseStep(drawn('.#', '#.'), 0, 0, 1, 1)).toBe(-1);
  expect(chooseStep(drawn('..', '..'), 0, 0, 0, 0)).toBe(-1);
});

test('the nearest open tile is found from anywhere, if there is one', () => {
  const grid = drawn('.###', '###.', '###.');
  expect(grid.nearestOpen(0, 0)).toEqual({ x: 0, y: 0 });
  expect(grid.nearestOpen(2, 2)).toEqual({ x: 3, y: 2 });
  expect(grid.nearestOpen(1, 1)).toEqual({ x: 0, y: 0 });
  expect(grid.nearestOpen(90, 90)).toEqual({ x: 3, y: 2 });
  expect(drawn('##').nearestOpen(0, 0)).toBeUndefined();
});
