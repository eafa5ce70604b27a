import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../../src/content/files/memory-files.ts';
import { loadContent } from '../../src/content/load.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { choosePlugins } from '../../src/server/choose-plugins.ts';
import { referenceData, zone } from './loading.ts';
import { layer, open, property, tmx } from './tiled-maps.ts';

const UNWALLED = 'm.tmx; Walls: none';

const packed = (compression: string, bytes: Uint8Array) =>
  tmx(
    `<layer name="a"><data encoding="base64" compression="${compression}">${Buffer.from(bytes).toString('base64')}</data></layer>`,
  );
/** A Zstandard frame of one block that repeats a zero byte. */
const zstdZeros = (count: number, header = [0x20, count]) =>
  Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, ...header, (count << 3) | 3, 0, 0, 0);

test('a flagged tile, a flagged layer, a layer called collision and a shape on one all block', () => {
  const { map } = open('m.tmx', {
    'm.tmx': tmx(`
      <tileset firstgid="5" source="art/set.tsj"/>
      ${layer('ground', `${0x80000006},5,5,5,5,5`)}
      <group visible="0">${property('Collides', 'true')}${layer('hidden', '0,5,0,0,0,0')}</group>
      ${layer('Collision', '0,0,5,0,0,0', 'visible="0"')}
      <objectgroup name="collision"><object x="0" y="16" width="30" height="16"/></objectgroup>`),
    'art/set.tsj': JSON.stringify({
      image: 'set.png',
      tiles: [{ id: 1, properties: [{ name: 'blocked', value: true }] }],
    }),
    'art/set.png': 'picture',
  });
  expect([...map.blocked]).toEqual([1, 1, 1, 1, 1, 0]);
  expect(map.layers.map((ids) => ids[0])).toEqual([0x80000006]);
  expect(map.tilesets).toMatchObject([
    { firstId: 5, imageUrl: expect.stringMatching(/^\/tilesets\/\w+\.png$/) },
  ]);
});

test('objects place records and mark starts and exits, by type or class, from a tile or a template', () => {
  const { record, problems } = open(
    UNWALLED,
    {
      'm.tmx': tmx(`
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/><tile id="0" type="mug"/></tileset>
        <objectgroup offsetx="16">
          <object gid="1" x="0" y="16"/>
          <object template="mug.tx" x="0" y="16"/>
          <object class="thing" name="mug" x="-12" y="20"><point/></object>
          <object type="Start" x="-8" y="8"/>
          <object class="exit" x="16" y="0" width="16" height="32">${property('to', 'home')}</object>
          <object name="only a note" x="1" y="1"/>
        </objectgroup>`),
      'mug.tx': `<template><object width="16" height="16">${property('ref', 'MUG')}</object></template>`,
      'a.png': '',
    },
    'Ref: MUG; Name: a mug',
  );
  expect(problems).toEqual([]);
  expect(record('L').contents.map(({ x, y }) => [x, y])).toEqual([
    [1, 0],
    [1, 1],
    [0, 1],
  ]);
  expect(record('L').location).toMatchObject({
    starts: [{ x: 0, y: 0 }],
    exits: [0, 1].map((y) => ({ direction: 'east', to: 'Z:HOME', from: { x: 2, y } })),
  });
});

test("a problem with an object gives the object's line, in XML and in JSON", () => {
  const layers = [{ type: 'objectgroup', name: '{"', objects: [{ type: 'MUGG' }] }];
  const json = JSON.stringify(
    { orientation: 'orthogonal', width: 1, height: 1, tilewidth: 8, tileheight: 8, layers },
    null,
    1,
  );
  expect(open('m.tmj; Walls: none', { 'm.tmj': json }).problems).toEqual([
    expect.stringMatching(/^m.tmj:12 .*"MUGG"/),
  ]);
  expect(
    open(UNWALLED, { 'm.tmx': tmx('<objectgroup>\n<object type="MUGG"/></objectgroup>') }).problems,
  ).toEqual([expect.stringMatching(/^m.tmx:3 .*"MUGG"/)]);
});

test('a class that names no record is reported once, however many maps have it', () => {
  const text = tmx(
    '<objectgroup><object type="warp"/><object type="Warp"/><object type="mugg"/></objectgroup>',
  );
  const files = { 'm.tmx': text, 'n.tmx': text };
  expect(open(UNWALLED, files, 'Ref: N; Map: n.tmx; Walls: none', 'Ref: MUG; Name: a mug').problems).toEqual([
    expect.stringMatching(/^m.tmx:2 .*"warp".*4 objects/),
    expect.stringMatching(/^m.tmx:2 .*"mugg".*Did you mean "MUG"/),
  ]);
});

test("an exit's name is where it leads only if that is a ref", () => {
  const exit = (name: string, x: number) =>
    open(UNWALLED, {
      'm.tmx': tmx(
        `<objectgroup><object type="exit" name="${name}" x="${x}" y="0" width="16" height="32"/></objectgroup>`,
      ),
    });
  expect(exit('home', 0).record('L').location?.exits).toMatchObject([{ to: 'Z:HOME' }, { to: 'Z:HOME' }]);
  expect(exit('Exit', 16).problems).toEqual([expect.stringContaining('warning: This exit leads nowhere')]);
  expect(exit('home', 16).problems).toEqual([expect.stringContaining('error: This exit is not on an edge')]);
});

test('JSON from before Tiled 1.2 keeps the properties of its tiles, layers and objects', () => {
  const shape = { objectgroup: { objects: [{ x: 0, y: 0, width: 8, height: 8, properties: {} }] } };
  const sizes = { tilewidth: 8, tileheight: 8 };
  const old = JSON.stringify({
    ...{ version: 1, orientation: 'orthogonal', width: 6, height: 1, ...sizes, properties: {} },
    tilesets: [
      {
        firstgid: 1,
        ...sizes,
        image: 'a.png',
        tileproperties: { 1: { collides: 'true' } },
        tiles: { 2: shape },
      },
      { firstgid: 9, source: 'set.json' },
    ],
    layers: [
      { type: 'tilelayer', data: [1, 2, 3, 9, 1, 1] },
      {
        type: 'tilelayer',
        data: [0, 0, 0, 0, 1, 0],
        properties: { blocked: true },
        propertytypes: { blocked: 'bool' },
      },
      { type: 'objectgroup', objects: [{ type: '', x: 44, y: 4, properties: { ref: 'MUG' } }] },
    ],
  });
  const set = JSON.stringify({ image: 'a.png', tileproperties: { 0: { blocked: true } } });
  const { map, record, problems } = open(
    'm.json',
    { 'm.json': old, 'set.json': set, 'a.png': '' },
    'Ref: MUG; Name: a mug',
  );
  expect(problems).toEqual([]);
  expect(map.blocked.join('')).toBe('011110');
  expect(record('L').contents).toMatchObject([{ key: 'Z:MUG', x: 5 }]);
});

test("a tileset above the zones' folder is found when that folder is written with backslashes", () => {
  const files = memoryFiles({
    'C:/game/zones/z.wrj': zone(`Ref: L; Map: ${UNWALLED}`),
    'C:/game/zones/m.tmx': tmx('<tileset firstgid="1" source="../art/set.tsx"/>'),
    'C:/game/art/set.tsx': '<tileset><image source="set.png"/></tileset>',
    'C:/game/art/set.png': '',
  });
  const { content, problems } = loadContent({
    ...choosePlugins(),
    zones: 'C:\\game\\zones',
    files,
    limits: defaultLimits,
  });
  expect(problems.all).toEqual([]);
  expect([...content.maps.get('Z:L').images.values()]).toEqual(['C:/game/art/set.png']);
});

test('an infinite map is moved so that its first chunk is at 0,0, and its objects with it', () => {
  const chunks =
    '<chunk x="-2" y="0" width="2" height="1">1,2</chunk><chunk x="0" y="1" width="1" height="1">3</chunk>';
  const text = tmx(
    `${layer('a', chunks)}<objectgroup><object type="start" x="4" y="20"/></objectgroup>`,
    'infinite="1"',
  );
  const { map, record } = open('m.tmx', { 'm.tmx': text });
  expect([...map.layers[0]]).toEqual([1, 2, 0, 0, 0, 3]);
  expect(record('L').location?.starts).toEqual([{ x: 2, y: 1 }]);
});

test("a tile object of size 0 is as large as its tile, and a tileset's last column needs no margin", () => {
  const text = tmx(`
    <tileset firstgid="1" tilewidth="16" tileheight="16" margin="2"><image source="a.png" width="34"/></tileset>
    <objectgroup><object type="start" gid="1" x="16" y="16" width="0" height="0"/></objectgroup>`);
  const { map, record } = open('m.tmx', { 'm.tmx': text, 'a.png': '' });
  expect(record('L').location?.starts).toEqual([{ x: 1, y: 0 }]);
  expect(map.tilesets[0].columns).toBe(2);
});

test('only a picture is ever given out', () => {
  const { map, problems } = open(UNWALLED, {
    'm.tmx': tmx('<tileset firstgid="1"><image source="z.wrj"/></tileset>'),
  });
  expect(map.tilesets[0].imageUrl).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining('is not a PNG')]);
});

test('Zstandard data may come from a stream, with no size and any window', () => {
  const ids = (frame: Uint8Array) => open('m.tmx', { 'm.tmx': packed('zstd', frame) }).map.layers[0].join('');
  expect(ids(Buffer.from('KLUv/QRYVQAAIAEAAAABANOOCPYZFO0=', 'base64'))).toBe('111111');
  expect(ids(zstdZeros(24, [0, 160]))).toBe('000000');
});

test.each([
  [tmx(layer('a', '1,2,3')), 'm.tmx:2  error: The layer "a" cannot be read: it has 3 tiles, not 6.'],
  [tmx(layer('a', '1,2,-3,4,5,6')), 'tile 3 is not a tile id'],
  [packed('zlib', deflateSync(new Uint8Array(1e6))), 'zlib data is damaged, or is not 6 tiles long'],
  [packed('zstd', zstdZeros(20)), 'zstd data is damaged'],
  [packed('zstd', zstdZeros(28)), 'zstd data is damaged'],
  [tmx('<layer>'), 'm.tmx:3  error: This is not a Tiled map'],
  [tmx('<tileset firstgid="1" source="gone.tsx"/>'), 'm.tmx:2  error: There is no file "gone.tsx".'],
  [tmx('').replace('"3"', '"4097"'), '(mapSide)'],
  [tmx('').replace('orthogonal', 'isometric'), 'not a square grid'],
  [tmx('<layer/>'.repeat(99)).replace(/"[23]"/g, '"4096"'), 'All maps together'],
])('a bad map is refused with its cause: %#', (text, problem) => {
  expect(open('m.tmx', { 'm.tmx': text }).problems).toEqual([expect.stringContaining(problem)]);
});

describe.skipIf(!referenceData)('the maps of two other Tiled readers', () => {
  const root = `${referenceData}/tiled`;
  const read = (name: string) => {
    const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((each) =>
      /\.\w+$/.test(each),
    );
    return open(
      `${name}; Walls: none`,
      Object.fromEntries(names.map((each) => [each, readFileSync(`${root}/${each}`)])),
    );
  };
  const layersOf = (folder: string) =>
    ['tmx', 'json'].map((format) => `pytiled_parser/layer_tests/${folder}/map.${format}`);
  const encodings = ['csv', 'base64', 'base64_external', 'base64_gzip', 'base64_zlib', 'base64_zstandard'];

  test.each([
    [100, 100, 161, encodings.map((each) => `rs-tiled/tiled_${each}.tmx`)],
    [100, 100, 70, ['rs-tiled/tiled_xml.tmx']],
    [2, 2, 4, ['rs-tiled/tiled_flipped.tmx']],
    [8, 8, 9, ['rs-tiled/tiled_group_layers.tmx']],
    [8, 8, 12, ['rs-tiled/ldk_tiled_export.tmx']],
    [64, 64, 2304, ['rs-tiled/tiled_base64_zlib_infinite.tmx']],
    [8, 6, 48, ['all_layer_types', 'b64', 'b64_gzip', 'b64_zlib'].flatMap(layersOf)],
    [8, 8, 48, layersOf('infinite_map')],
    [16, 16, 48, layersOf('infinite_map_b64')],
  ])(
    'one and the same %i by %i layer with %i tiles is in each of its files',
    (width, height, tiles, names) => {
      const maps = names.map((name) => read(name).map);
      expect([maps[0].width, maps[0].height, maps[0].layers[0].filter(Boolean).length]).toEqual([
        width,
        height,
        tiles,
      ]);
      expect(new Set(maps.map((map) => map.layers[0].join())).size).toBe(1);
    },
  );

  test('a tileset may be in the other format, and a missing image is only a warning', () => {
    const { map, problems } = read('pytiled_parser/map_tests/cross_format_tileset/map.tmx');
    expect(map.tilesets).toMatchObject([{ columns: 8, margin: 1, spacing: 1 }]);
    expect(problems).toEqual([expect.stringMatching(/warning: The image .* is missing/)]);
  });

  test('a hexagonal map is refused', () => {
    expect(read('pytiled_parser/map_tests/hexagonal/map.json').problems).toEqual([
      expect.stringContaining('not a square grid'),
    ]);
  });
});
