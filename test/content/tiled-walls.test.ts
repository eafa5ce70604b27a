import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layer, open, property, tmx } from './tiled-maps.ts';

/** A map of 3 by 2 tiles. `walls` is its blocked tiles in reading order. */
function read(inside: string, { field = '', files = {}, records = [] as string[] } = {}) {
  const name = field ? `m.tmx; Walls: ${field}` : 'm.tmx';
  const loaded = open(name, { 'm.tmx': tmx(inside), 'a.png': '', ...files }, ...records);
  return { ...loaded, walls: loaded.map?.blocked.join('') };
}

const tileset = (...tiles: string[]) =>
  `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/>${tiles.join('')}</tileset>`;
const tile = (id: number, inside: string, attributes = '') =>
  `<tile id="${id}" ${attributes}>${inside}</tile>`;
const objects = (name: string, ...inside: string[]) =>
  `<objectgroup name="${name}">${inside.join('')}</objectgroup>`;
const box = (x: number, y: number, width: number, height: number, attributes = '', inside = '') =>
  `<object x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}>${inside}</object>`;
const onSecond = (attributes = '', inside = '') => box(16, 0, 16, 16, attributes, inside);
const SECOND = '0,1,0,0,0,0';
const secondIs = (inside: string, attributes = '') =>
  tileset(tile(0, inside, attributes)) + layer('ground', SECOND);
const shaped = (...size: [number, number, number, number]) => objects('', box(...size));

test.each([
  ['an object of class collision', objects('Things', onSecond('type="collision"'))],
  ['an object of class StoneWall', objects('Things', onSecond('class="StoneWall"'))],
  ['a solid object', objects('Things', onSecond('', property('solid', 'true')))],
  ['an object layer called Collisions', objects('Collisions', onSecond('type="rock"'))],
  ['an object layer called Obstacles', objects('Obstacles', onSecond())],
  [
    'a closed line',
    objects('Collisions', '<object x="16"><polyline points="0,0 16,0 16,16 0,16 0,0"/></object>'),
  ],
  ['a layer called collision_layer2', layer('collision_layer2', SECOND)],
  ['a layer called Stone walls', layer('Stone walls', SECOND)],
  ['a layer of class Collision', layer('a', SECOND, 'class="Collision"')],
  ['a group called Colliders', `<group name="Colliders">${layer('a', SECOND)}</group>`],
  ['a tile with a true collision', secondIs(property('Collision', 'true'))],
  ['a tile with a true isSolid', secondIs(property('isSolid', '1'))],
  ['a tile with a false walkable', secondIs(property('walkable', 'False'))],
  ['a tile of class wall', secondIs('', 'type="wall"')],
  ['a shape over the centre of a tile', secondIs(shaped(6, 6, 4, 4))],
  ['a shape over the foot of a tile', secondIs(shaped(0, 10, 16, 6))],
])('%s is a wall', (_, inside) => {
  expect(read(inside)).toMatchObject({ walls: '010000', problems: [] });
});

test.each([
  ['a layer called No collision', layer('No collision', SECOND)],
  ['a layer called Wall shadows', layer('Wall shadows', SECOND)],
  ['a layer called Solid that fills the map', layer('Solid', '1,1,1,1,1,1')],
  ['a tile with a false collision', secondIs(property('collision', 'false'))],
  ['a shaped tile with a false blocked', secondIs(property('blocked', 'false') + shaped(0, 0, 16, 16))],
  ['an object with a false blocked', objects('Collisions', onSecond('', property('blocked', 'false')))],
])('%s is no wall, and a map with none is reported at its location', (_, inside) => {
  expect(read(inside)).toMatchObject({
    walls: '000000',
    problems: [expect.stringMatching(/^z.wrj:2 .*Nothing on this map is marked as a wall/)],
  });
});

test('a layer called Walls is only a picture where the maker has marked the walls another way', () => {
  const picture = layer('Walls', '1,2,0,0,0,0');
  expect(read(picture + layer('collision', '0,0,1,0,0,0')).walls).toBe('001000');
  expect(read(picture + objects('Collisions', onSecond())).walls).toBe('010000');
  expect(read(tileset(tile(0, property('collides', 'true'))) + picture).walls).toBe('100000');
});

test("a painted collision layer stands in place of the tileset's shapes", () => {
  expect(read(secondIs(shaped(0, 0, 16, 16)) + layer('collision', '0,0,1,0,0,0')).walls).toBe('001000');
});

test("a tile object blocks under its tile's shape, stretched and flipped with it", () => {
  const rock = (gid: number) =>
    read(tileset(tile(0, shaped(0, 8, 5, 8))) + objects('Things', box(0, 32, 48, 32, `gid="${gid}"`))).walls;
  expect([rock(1), rock(0x80000001), rock(0x40000001)]).toEqual(['000100', '000001', '100000']);
});

test('a bridge opens the water below it, but a treetop does not, and a blocked tile stays blocked', () => {
  const tiles = tileset(
    tile(0, property('collision', 'true')),
    tile(1, property('blocked', 'true')),
    tile(2, property('collision', 'false')),
    tile(3, property('collision', 'false') + property('z', '1')),
  );
  expect(read(tiles + layer('water', '1,1,2,1,3,0') + layer('above', '3,4,3,0,1,0')).walls).toBe('011110');
});

test('a start or a thing is not walled in by its layer, its class or its shape', () => {
  const things = objects(
    'Collisions',
    onSecond(),
    box(0, 0, 16, 16, 'type="start"'),
    box(32, 32, 16, 16, 'gid="1"'),
  );
  const { walls, record } = read(tileset(tile(0, shaped(0, 0, 16, 16), 'type="barrier"')) + things, {
    records: ['Ref: BARRIER; Name: a barrier'],
  });
  expect(walls).toBe('010000');
  expect(record('L')).toMatchObject({ location: { starts: [{ x: 0, y: 0 }] }, contents: [{ x: 2, y: 1 }] });
});

const members = [{ name: 'solid', type: 'bool', value: true }];
test.each([
  [
    'game.tiled-project',
    JSON.stringify({
      propertyTypes: [
        { name: 'Size', type: 'enum' },
        { name: 'Rock', members },
      ],
    }),
  ],
  ['maps/objecttypes.json', JSON.stringify([{ name: 'Rock', properties: members }])],
  [
    'maps/objecttypes.xml',
    '<objecttypes><objecttype name="Rock"><property name="solid" default="true"/></objecttype></objecttypes>',
  ],
])('a class has the defaults in %s, unless they are overridden', (file, text) => {
  const inside =
    secondIs('', 'class="Rock"') +
    objects(
      'Things',
      box(0, 0, 16, 16, 'type="Rock"'),
      box(32, 0, 16, 16, 'type="Rock"', property('solid', 'false')),
    ) +
    layer('a', '0,0,0,0,0,1', 'class="Rock"');
  const { map } = open('maps/m.tmx', { 'maps/m.tmx': tmx(inside), [file]: text });
  expect(map.blocked.join('')).toBe('110001');
});

const HARBOUR =
  tileset(
    tile(1, property('terrain', 'Lava')),
    tile(2, property('enter_from', '')),
    tile(3, property('terrain', 'sand')),
  ) +
  layer('Deep water', '1,0,0,0,0,0') +
  objects('Things', onSecond('type="boulder"')) +
  layer('ground', '0,0,2,3,0,4') +
  layer('collision', '0,0,0,0,1,0');

test.each([
  ['deep water', '100010'],
  ['Boulder, terrain = lava', '011010'],
  ['enter_from=', '000110'],
  ['terrain', '001011'],
  ['only "Deep water", boulder', '110000'],
  ['none', '000000'],
])('Walls: %s', (field, walls) => {
  expect(read(HARBOUR, { field }).walls).toBe(walls);
});

test('two locations on one map each have the walls that they name', () => {
  const { walls, content } = read(HARBOUR, {
    field: 'boulder',
    records: ['Ref: DRY; Map: m.tmx; Walls: none'],
  });
  expect([walls, content.maps.get('Z:DRY')?.blocked.join('')]).toEqual(['010010', '000000']);
});

test('commas are suggested only for an entry of Walls that has several words', () => {
  const files = { 'm.tmx': tmx(layer('ground', '1,1,1,1,1,1')) };
  const told = (entry) => open(`m.tmx; Walls: ${entry}`, files).problems.join();
  expect(told('boulder lava')).toContain('put commas between them');
  expect(told('boulder, lava')).toMatch(/Walls names "boulder"/);
  expect(told('boulder, lava')).not.toContain('commas');
});

test('an entry of Walls that matches nothing is reported, and so is Walls on a text map', () => {
  expect(read(HARBOUR, { field: 'boulder, deep watr' }).problems).toEqual([
    expect.stringMatching(/^z.wrj:3.*"deep watr".*Did you mean "deep water"/),
  ]);
  expect(open('m.map; Walls: water', { 'm.map': '..' }).problems).toEqual([
    expect.stringContaining('Only a Tiled map has Walls'),
  ]);
});

test('each kind of wall that blocks nothing is reported once a map', () => {
  const line = '<object><polyline points="0,16 48,16"/></object>';
  const thin = [box(0, 16, 48, 2), box(16, 0, 2, 2)];
  const edged = tileset(tile(0, shaped(0, 0, 16, 1))) + layer('ground', '1,1,1,0,0,0');
  expect(read(edged + objects('Collisions', onSecond(), line, line, line, ...thin)).problems).toEqual([
    expect.stringMatching(/A line blocks nothing.* 2 others/),
    expect.stringMatching(/covers the centre of no tile\. Make/),
    expect.stringMatching(/its collision shape .* 1 other /),
  ]);
});

test('a marker layer blocks and is not drawn, while a picture that blocks is', () => {
  const { map, walls } = read(
    layer('Collision', '1,2,0,0,0,0') +
      layer('Water collision', '0,0,3,0,0,0') +
      layer('Trees (collision)', '0,0,0,4,5,0'),
  );
  expect(walls).toBe('111110');
  expect(map.layers.map((ids) => ids.join(''))).toEqual(['000450']);
});

test('nothing on another layer ever opens a tile that is marked blocked', () => {
  const marks = ['blocked', 'collision', 'walkable', 'solid'].flatMap((name) => [
    property(name, 'true'),
    property(name, 'false'),
  ]);
  const tiles = tileset(...marks.map((mark, id) => tile(id, mark)));
  const ids = fc.array(fc.nat(marks.length), { minLength: 5, maxLength: 5 });
  const layers = fc.array(fc.tuple(fc.constantFrom('ground', 'Walls', 'Collisions'), ids), { maxLength: 4 });
  fc.assert(
    fc.property(layers, (all) => {
      const { map } = read(tiles + all.map(([name, each]) => layer(name, `${each},0`)).join(''));
      for (const [index, blocked] of map.blocked.entries())
        expect(all.some(([, each]) => each[index] === 1) ? [1] : [0, 1]).toContain(blocked);
    }),
    { seed: 1, numRuns: 40 },
  );
});
