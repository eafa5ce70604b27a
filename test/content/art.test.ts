import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measurePng } from '../../src/content/art/measure-png.ts';
import { memoryFiles } from '../../src/content/files/memory-files.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { readContent } from '../../src/server/read-content.ts';
import { png } from '../support/png.ts';
import { layer, open, property, tmx } from './tiled-maps.ts';

function read(art, limits = {}) {
  const named = Object.entries(art).map(([name, bytes]) => [`art/${name}`, bytes]);
  const files = memoryFiles({
    'zones/z.wrj': 'Ref: L\nName: Yard\nExits:\nStart:\n',
    ...Object.fromEntries(named),
  });
  const { game, problems } = readContent(
    { zones: 'zones', limits: { ...defaultLimits, ...limits }, rules: {} },
    {},
    files,
  );
  return {
    sprites: game?.content.art.sprites,
    errors: problems.all.map(({ at, what }) => `${at.file}:${at.line} ${what}`),
  };
}

const SHEET = png(['RGB', 'BGR'], 4);

test('an image is one frame unless art.yaml cuts it up', () => {
  const { sprites } = read({
    'Oven.PNG': SHEET,
    'hen.png': SHEET,
    '._hen.png': 'left by another system',
    'art.yaml': '\uFEFFtileSize: 32\r\nsprites:\r\n  Hen: { frames: 3, facings: [south, east], idle: 1 }\r\n',
  });
  expect(Object.fromEntries(sprites)).toMatchObject({
    oven: { width: 12, height: 8, tileSize: 32, idle: [0], walk: [0] },
    hen: { width: 4, height: 4, facings: ['south', 'east'], idle: [1], walk: [0, 1, 2] },
  });
});

test.each([
  [{ 'a.png': 'GIF89a' }, {}, 'art/a.png:1 This file is not a PNG image.'],
  [{ 'a.png': SHEET.subarray(0, 50) }, {}, 'art/a.png:1 This file is cut short.'],
  [{ 'a.png': SHEET }, { artSide: 10 }, '12 by 8 pixels, over the limit of 10 a side (artSide)'],
  [{ 'a.png': SHEET }, { artBytes: 10 }, 'over the limit of 10 (artBytes)'],
  [{ 'a.png': SHEET, 'A.png': SHEET }, {}, 'only in case'],
  [
    { 'a.png': SHEET, 'art.yaml': 'sprites:\n  a: { frames: 5 }' },
    {},
    'art.yaml:2 The image is 12 pixels wide',
  ],
  [{ 'a.png': SHEET, 'art.yaml': 'sprites:\n  a: { frames: 3, walk: [3] }' }, {}, 'There is no frame 3.'],
  [{ 'a.png': SHEET, 'art.yaml': 'sprites:\n  a: { frame: 3 }' }, {}, '"frame" is not a setting here.'],
  [{ 'art.yaml': 'sprites:\n  b: {}' }, {}, 'There is no image "b.png".'],
])('bad art is an error with its place (%#)', (art, limits, error) => {
  expect(read(art, limits)).toEqual({ sprites: undefined, errors: [expect.stringContaining(error)] });
});

test('no PNG passes with a byte changed', () => {
  const changes = fc.property(fc.nat(SHEET.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
    expect(measurePng(SHEET.map((byte, index) => (index === at ? byte ^ bits : byte)))).toBeTypeOf('string');
  });
  fc.assert(changes, { seed: 1 });
});

const TILES = '1,1,1,1,1,1';
const drawingOf = (inside, files = {}) =>
  open('m.tmx; Walls: none', { 'm.tmx': tmx(inside), ...files }).map.drawing;

test.each([
  ['Ground, Walls, Above Player, Birds', 'below below above above'],
  ['Ground1, Ground2, Fringe, Over1', 'below below sorted above'],
  ['Overworld, Cover, Above ground, AbovePlayer', 'below below below above'],
  ['Foreground, tree, tree_up, farm', 'below below above below'],
])('the layers %s are drawn %s', (names, levels) => {
  const { layers } = drawingOf(
    names
      .split(', ')
      .map((name) => layer(name, TILES))
      .join(''),
  );
  expect(layers.map(({ level }) => level).join(' ')).toBe(levels);
});

test("a group's opacity, offset and level pass to its layers", () => {
  const inner = layer('Mist', TILES, 'opacity="0.5" offsety="2"');
  const { layers } = drawingOf(
    `<group opacity="0.5" offsetx="3" offsety="1">${property('above', 'true')}${inner}</group>`,
  );
  expect(layers).toEqual([{ level: 'above', opacity: 0.25, offsetX: 3, offsetY: 3 }]);
});

test('a tileset keeps its offset, transparent colour and animations, and may be a collection', () => {
  const sheet = `<tileset firstgid="1" tilewidth="16" tileheight="32"><tileoffset x="2" y="-4"/><image source="a.png" trans="ff00ff"/>
    <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile></tileset>`;
  const collection = '<tileset firstgid="9"><tile id="4"><image source="a.png"/></tile></tileset>';
  const { tilesets } = drawingOf(sheet + collection + layer('Ground', TILES), { 'a.png': SHEET });
  expect(tilesets).toMatchObject([
    {
      offsetX: 2,
      offsetY: -4,
      transparent: '#ff00ff',
      tiles: {
        1: {
          animation: [
            { tile: 1, ms: 100 },
            { tile: 2, ms: 50 },
          ],
        },
      },
    },
    { tiles: { 4: { image: tilesets[0].image } } },
  ]);
});
