import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellLists } from '../../src/space/cell-lists.ts';
import { CellSet } from '../../src/space/cell-set.ts';
import { Cells, cellAt, NO_CELL } from '../../src/space/cells.ts';
import { ViewWindow } from '../../src/space/view-window.ts';
import { WatchedCells } from '../../src/space/watched-cells.ts';

const SIZES = [
  { width: 1, height: 1 },
  { width: 50, height: 41 },
  { width: 1, height: 1 },
  { width: 9, height: 30 },
];
const ascending = (numbers) => [...numbers].sort((one, other) => one - other);

/** One tile of each cell. */
function cornersOf(cells: Cells) {
  return SIZES.flatMap(({ width, height }, place) => {
    const starts = (length) => Array.from({ length: Math.ceil(length / 8) }, (_, index) => index * 8);
    return starts(height).flatMap((y) =>
      starts(width).map((x) => ({ place, x, y, cell: cellAt(cells.areas[place], x, y) })),
    );
  });
}

function seenFrom(cells: Cells, centre: number, tiles: number): number[] {
  const corners = cornersOf(cells);
  const eye = corners.find(({ cell }) => cell === centre);
  const isSeen = ({ place, x, y }) =>
    place === eye?.place && Math.max(Math.abs(x - eye.x), Math.abs(y - eye.y)) <= tiles;
  return corners.filter(isSeen).map(({ cell }) => cell);
}

test('each square of eight tiles, and each room, is a cell of its own', () => {
  const cells = new Cells(SIZES, 16);
  expect(cornersOf(cells).map(({ cell }) => cell)).toEqual(
    Array.from({ length: cells.count - 1 }, (_, index) => index + 1),
  );
  expect(cellAt(cells.areas[1], 15, 15)).toBe(cellAt(cells.areas[1], 8, 8));
});

test.each([
  [0, 0],
  [8, 8],
  [9, 16],
  [16, 16],
])('a view of %i tiles rounds outward to %i, and never reaches into another place', (view, tiles) => {
  const cells = new Cells(SIZES, view);
  const everyCell = Array.from({ length: cells.count }, (_, cell) => cell);
  const window = new ViewWindow(cells);
  for (const centre of everyCell) {
    const visited = [];
    window.around(centre).forEach((cell) => {
      visited.push(cell);
    });
    expect(visited).toEqual(seenFrom(cells, centre, tiles));
    expect(everyCell.filter((cell) => window.contains(cell))).toEqual(visited);
  }
});

const cells = new Cells(SIZES, 16);
const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(cells.count - 1)), { maxLength: 30 });

test('the watched cells are those that some player sees, each once', () => {
  const play = (steps) => {
    const watch = new WatchedCells(cells);
    const places = Array(6).fill(NO_CELL);
    for (const [player, cell] of steps) {
      watch.shift(places[player], cell);
      places[player] = cell;
    }
    expect(ascending(watch.watched)).toEqual(
      ascending(new Set(places.flatMap((cell) => seenFrom(cells, cell, 16)))),
    );
  };
  fc.assert(fc.property(moves, play), { seed: 1 });
});

test('an entity is listed in the cell where it was last put, and in no other', () => {
  const play = (steps) => {
    const lists = new CellLists(3, 6);
    const places = Array(6).fill(NO_CELL);
    for (const [entity, cell] of steps) {
      lists.put(entity, cell % 3);
      places[entity] = cell % 3;
    }
    for (const cell of [1, 2]) {
      const listed = [];
      for (let entity = lists.first[cell]; entity !== 0; entity = lists.next[entity]) listed.push(entity);
      expect(ascending(listed)).toEqual([...places.keys()].filter((entity) => places[entity] === cell));
    }
  };
  fc.assert(fc.property(moves, play), { seed: 1 });
});

test('a set of cells gives each back once, in order, and is then empty', () => {
  const set = new CellSet(100);
  const drained = () => {
    const cells: number[] = [];
    set.drain((cell) => cells.push(cell));
    return cells;
  };
  for (const cell of [99, 31, 32, 1, 63, 31]) set.add(cell);
  expect([drained(), drained()]).toEqual([[1, 31, 32, 63, 99], []]);
});
