import { expect, test } from 'vitest';
import { load } from './loading.ts';

const MAP = '#####\n....#\n#.#..\n#####\n';
const green = (fields: string, map = MAP, ...others: string[]) =>
  load([`Ref: GREEN; Map: green.map; ${fields}`, 'Ref: COINS; Amount: 5', ...others], { 'green.map': map });

test('a row is a line and a glyph is a tile', () => {
  const { content } = green('Legend: ~→Water,blocked 🌲 -> tree, blocked :→path #→hedge', '.#~\n🌲:.');
  const { width, height, blocked, layers, terrains } = content.maps.get('Z:GREEN')!;
  expect([width, height, ...blocked]).toEqual([3, 2, 0, 1, 1, 1, 0, 0]);
  expect([...layers[0]].map((index) => terrains[index])).toEqual([
    'ground',
    'hedge',
    'water',
    'tree',
    'path',
    'ground',
  ]);
});

test('line ends, a byte-order mark, trailing blanks and blank lines change nothing', () => {
  expect(green('Exits:', `\uFEFF\r\n${MAP.replaceAll('\n', ' \t\r\n')}\r\n`).content.maps).toEqual(
    green('Exits:').content.maps,
  );
});

test.each([
  ['..\n.\n', 'green.map:2  error: This row has 1 tiles, but the first has 2.'],
  ['..\n.x\n', 'green.map:2:2  error: "x" is not a tile.'],
  ['.\t.', 'A tab is not a tile.'],
  ['\n', 'This map has no tiles.'],
  ['##', 'Every tile of this map is blocked.'],
  ['.'.repeat(4097), 'wider than the limit of 4096 tiles (mapSide)'],
  ['.\n'.repeat(4097), 'taller than the limit of 4096 tiles (mapSide)'],
])('a bad map is refused with its cause: %#', (map, problem) => {
  expect(green('Inventory: COINS→9,9', map).problems).toEqual([expect.stringContaining(problem)]);
});

test('a map may be as long as the limit', () => {
  expect(green('Exits:', '.'.repeat(4096)).content.maps.get('Z:GREEN')?.width).toBe(4096);
});

test('a missing map suggests the file that is there', () => {
  expect(load(['Ref: A; Map: Green.map'], { 'green.map': MAP }).problems).toEqual([
    'z.wrj:2  error: There is no file "Green.map". Did you mean "green.map"?',
  ]);
});

test('things and starts are put on tiles, or on an open one if none is given', () => {
  const { record } = green(
    'Start: 3, 2 1,1; Inventory: COINS→1,2 !COINS = 2,1 COINS->1,2 MUG SIGN',
    MAP,
    'Ref: MUG; Name: a mug',
    'Ref: SIGN; Narrative:; Location: GREEN→0,0',
  );
  expect(record('GREEN').location?.starts).toEqual([
    { x: 3, y: 2 },
    { x: 1, y: 1 },
  ]);
  expect(record('GREEN').contents.map(({ key, x, y }) => `${key} ${x},${y}`)).toEqual([
    'Z:COINS 1,2',
    'Z:COINS 2,1',
    'Z:MUG 3,2',
    'Z:SIGN 0,0',
  ]);
});

test.each([
  ['Inventory: COINS→2,2', '"COINS" is at 2,2, which is blocked. The nearest open tile is'],
  ['Inventory: COINS→5,0', 'off the map. The map runs from 0,0 to 4,3.'],
  ['Start: -1,1', 'Start is at -1,1, which is off the map.'],
  ['Exits: D→0,0→HOME', 'The exit down is at 0,0, which is blocked.'],
  ['Exits: D→GREEN→0,0', 'The arrival of the exit down is at 0,0, which is blocked.'],
])('%s is an error', (field, problem) => {
  expect(green(field).problems).toEqual([expect.stringContaining(problem)]);
});

test('an exit arrives at its own tile, else where the way back starts, else at the edge that it comes in by', () => {
  const { record } = green(
    'Exits: D→1,2→CELLAR D → 3,1 → WELL',
    MAP,
    'Ref: CELLAR; Exits: U→GREEN N→GREEN→2,1',
    'Ref: WELL; Exits:',
    'Ref: ROAD; Exits: E→GREEN W→GREEN',
  );
  const arrivals = (ref: string) => record(ref).location?.exits.map(({ arrival }) => [arrival.x, arrival.y]);
  expect(record('GREEN').location?.exits).toMatchObject([
    { to: 'Z:CELLAR', from: { x: 1, y: 2 } },
    { to: 'Z:WELL', from: { x: 3, y: 1 } },
  ]);
  expect(arrivals('CELLAR')).toEqual([
    [1, 2],
    [2, 1],
  ]);
  expect(arrivals('ROAD')).toEqual([
    [0, 1],
    [4, 2],
  ]);
});
