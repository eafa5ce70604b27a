import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import type { TileMap } from '../../src/content/content.ts';
import { load, referenceData } from './loading.ts';

function open(name: string, files: Record<string, string | Uint8Array>, ...records: string[]) {
  const loaded = load([`Ref: L; Map: ${name}`, ...records], files);
  return { ...loaded, map: loaded.content?.maps.get('Z:L') as TileMap };
}

const tmx = (inside: string, attributes = '') =>
  `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ${attributes}>\n${inside}\n</map>`;
const layer = (name: string, ids: string, attributes = '') =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${ids}</data></layer>`;
const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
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
    { firstId: 5, imageFile: 'art/set.png', imageUrl: expect.stringMatching(/^\/tilesets\/\w+\.png$/) },
  ]);
});

test('objects place records and mark starts and exits, by type or class, from a tile or a template', () => {
  const { record, problems } = open(
    'm.tmx',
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
  expect(open('m.tmj', { 'm.tmj': json }).problems).toEqual([expect.stringMatching(/^m.tmj:12 .*"MUGG"/)]);
  expect(
    open('m.tmx', { 'm.tmx': tmx('<objectgroup>\n<object type="MUGG"/></objectgroup>') }).problems,
  ).toEqual([expect.stringMatching(/^m.tmx:3 .*"MUGG"/)]);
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
  const { map, problems } = open('m.tmx', {
    'm.tmx': tmx('<tileset firstgid="1"><image source="z.wrj"/></tileset>'),
  });
  expect(map.tilesets[0].imageFile).toBeUndefined();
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
    return open(name, Object.fromEntries(names.map((each) => [each, readFileSync(`${root}/${each}`)])));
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
