import { expect, test } from 'vitest';
import * as wire from '../../src/protocol/generated/wire.ts';
import { AGAIN, FIRST_SKIP, TURN } from '../../src/protocol/scene.ts';
import { packLayer } from '../../src/protocol/tiles.ts';
import {
  ada,
  adding,
  COINS,
  changing,
  details,
  EQUIPMENT,
  entered,
  entrance,
  frame,
  GLOW,
  item,
  LAMP,
  leaving,
  line,
  OWN_GLOW,
  PLAYER,
  sighting,
  TREE,
  table,
} from './script.ts';

const coins = sighting(2, COINS, { amount: 10, x: 5, y: 4 });
const bram = sighting(3, PLAYER, { x: 6, y: 6 });

test('things leave out oneself and scenery, and include private piles', () => {
  const { me, personal } = entered([coins, sighting(4, TREE)]);
  personal({
    items: [item({ id: 9, parent: 0, shelf: wire.Shelf.PrivatePile, archetype: LAMP, x: 1, y: 2 })],
  });

  expect(me.location).toEqual({ name: 'The green', x: 4, y: 4 });
  expect(me.self.name).toBe('Ada');
  expect(me.things()).toMatchObject([
    { id: 2, name: 'coins', amount: 10, x: 5, y: 4, verbs: ['get'], traits: { stackable: true } },
    { id: 9, name: 'a lamp', x: 1, y: 2 },
  ]);
  expect(me.things({ scenery: true })).toHaveLength(3);
  expect(me.mismatches).toBe(0);
});

test("a thing's own details override or remove its archetype's, and its owner sees more", () => {
  const { me, personal } = entered([
    sighting(2, LAMP),
    sighting(3, LAMP, { details: details(GLOW, { radius: 5 }) }),
    sighting(4, LAMP, { details: [GLOW, 0x80] }),
  ]);
  const fuel = details(OWN_GLOW, { fuel: 9 });
  personal({
    items: [
      item({ id: 9, archetype: LAMP, details: fuel }),
      item({ id: 1, shelf: wire.Shelf.Self, details: fuel }),
    ],
  });

  expect(me.things().map(({ components }) => components.Glow)).toEqual([
    { radius: 2 },
    { radius: 5 },
    undefined,
  ]);
  expect(me.inventory().map(({ components }) => components)).toEqual([{ Glow: { radius: 2, fuel: 9 } }]);
  expect(me.self.components).toEqual({ Named: { name: 'Ada' }, Glow: { fuel: 9 } });
});

test('equipment in use is listed by name and looks', () => {
  const inUse = [
    ...details(EQUIPMENT, { archetype: LAMP, use: 'held' }),
    ...details(EQUIPMENT, { archetype: TREE, use: 'wielded' }),
  ];
  const { me } = entered([{ ...bram, details: inUse }]);
  expect(me.things()[0].equipment).toMatchObject([
    { looks: 'lamp', use: 'held' },
    { name: 'a tree', use: 'wielded' },
  ]);
});

test('a renderer is told a step from a turn, a jump and a restack', () => {
  const { me, scene, record } = entered([coins, bram]);
  const heard = record('step', 'jump', 'change', 'add', 'remove');
  const stepped = { ...bram, x: 8, y: 5, facing: 1 };
  const jumped = { ...bram, x: 20 };

  const [PAD, SKIP_ADA] = [FIRST_SKIP, FIRST_SKIP + 1];
  const fewer = { ...coins, amount: 7 };

  scene({ ...changing({ steps: [SKIP_ADA, 2, AGAIN, 1] }), ...leaving(ada, coins, stepped) });
  scene({
    ...changing({ steps: [SKIP_ADA, TURN, 4, PAD], adds: [fewer] }),
    ...leaving(ada, fewer, { ...stepped, facing: 4 }),
  });
  scene({ ...changing({ removes: [2], adds: [jumped] }), ...leaving(ada, jumped) });

  expect(heard).toMatchObject([
    ['step', { x: 8, y: 5 }, { x: 6, y: 6 }, { x: 7, y: 6 }],
    ['change', { facing: 4 }, { facing: 1 }],
    ['change', { amount: 7 }, { amount: 10 }],
    ['remove', { id: 2 }],
    ['jump', { x: 20 }, { x: 8 }],
  ]);
  expect(me.mismatches).toBe(0);
});

test('nothing of a split tick shows until its last message', () => {
  const { me, hear } = entered();
  const total = leaving(ada, coins, bram);
  const { changes } = adding(coins, bram);
  hear(
    frame('Personal', { items: [item({ id: 9 })] }),
    frame('Scene', { changes: changes.slice(0, 7), ...total }),
  );
  expect([me.things(), me.inventory()]).toEqual([[], []]);

  hear(frame('Scene', { changes: changes.slice(7), ...total }, true));
  expect([me.things().length, me.inventory().length, me.mismatches]).toEqual([2, 1, 0]);
});

test('a wrong checksum asks for one resync, and for another only after the copy has been right', () => {
  const { me, sent, scene } = entered();
  scene({ checksum: 1 });
  scene({ reset: true, ...adding(ada), checksum: 1 });
  expect([me.mismatches, sent]).toEqual([2, [{ kind: 'resync' }]]);

  scene(leaving(ada));
  scene({ checksum: 1 });
  expect(sent).toHaveLength(2);
});

test('an event names one who left in its tick, and its sentence is for bystanders', () => {
  const { hear, record } = entered([bram]);
  const heard = record('line', 'blow');
  const events = [
    { kind: 0, actor: 3, target: 0, values: [4], sentence: 'Bram swings.' },
    { kind: 0, actor: 3, target: 1, values: [5], sentence: 'Bram hits Ada.' },
  ];
  hear(
    frame('Personal', { lines: [line('Bram hits you.')] }),
    frame('Scene', { ...changing({ removes: [3], events }), ...leaving(ada) }, true),
  );
  expect(heard).toMatchObject([
    ['line', 'Bram hits you.'],
    ['line', 'Bram swings.'],
    ['blow', { damage: 4, actor: { id: 3 }, target: undefined }],
    ['blow', { damage: 5, target: { name: 'Ada' } }],
  ]);
});

test("a game's event cannot pass for one of the client's own", () => {
  const { personal, record } = entered();
  const heard = record('close', 'event');
  personal({ notices: [table('Notice', { kind: 1, actor: 1n })] });
  expect(heard).toMatchObject([['event', { name: 'close', actor: { name: 'Ada' } }]]);
});

test('the inventory is a tree in order, and an open container follows its items', () => {
  const { me, personal, record } = entered();
  const heard = record('modal');
  const inChest = item({ id: 20, parent: 50, shelf: wire.Shelf.Window });
  personal({
    items: [
      item({ id: 12, parent: 11 }),
      item({ id: 10, order: 2 }),
      item({ id: 11, order: 1, use: wire.Use.Worn }),
      inChest,
    ],
    windows: [
      table('Window', {
        kind: 'container',
        thing: 50n,
        widgets: [table('Widget', { type: wire.WidgetType.Contents, key: 'contents' })],
      }),
    ],
  });
  expect(me.inventory()).toMatchObject([
    { id: 11, use: 'worn', contents: [{ id: 12 }] },
    { id: 10, use: undefined },
  ]);

  personal({ gone: [20n] });
  personal({ closed: ['container'] });
  expect(heard).toMatchObject([
    ['modal', { contents: [{ id: 20 }] }],
    ['modal', { contents: [] }],
    ['modal', undefined],
  ]);
});

test('a chunk may come before its place, in runs of layers', () => {
  const { me, hear, personal } = entered();
  const chunk = (firstLayer, tile) =>
    frame('Chunk', {
      place: 'T:CAVE',
      x: 32,
      firstLayer,
      blocked: [2, ...Array(127).fill(0)],
      tiles: [...packLayer(new Uint32Array(1024).fill(tile))],
    });
  hear(chunk(0, 5), chunk(2, 0x80000001));
  expect(me.blocked(33, 0)).toBeUndefined();

  personal({ place: table('Place', { key: 'T:CAVE', width: 40, height: 40 }) });
  expect([me.blocked(32, 0), me.blocked(33, 0), me.blocked(40, 0), me.blocked(0, 0)]).toEqual([
    false,
    true,
    true,
    undefined,
  ]);
  expect(me.layers(33, 0)).toEqual([5, 0, 0x80000001]);
});

test('an ack counts every byte on the socket, through a live reload', () => {
  const { sent, hear } = entered([], { ackBytes: 1 });
  hear(...entrance({ ackBytes: 1 }));
  const once = entrance({ ackBytes: 1 }).reduce((sum, bytes) => sum + bytes.length, 0);
  expect(sent.at(-1)).toEqual({ kind: 'ack', receivedBytes: once * 2 });
});

test("a friend's presence updates the list and keeps the rank", () => {
  const { me, hear } = entered();
  hear(
    frame('Social', {
      lists: table('Lists', {
        friends: [table('Contact', { name: 'Bram', rank: 'captain' })],
        ignores: ['Cy'],
      }),
    }),
    frame('Social', { presence: [table('Contact', { name: 'Bram', world: 'east' })] }),
  );
  expect([me.friends, me.ignores]).toEqual([[{ name: 'Bram', world: 'east', rank: 'captain' }], ['Cy']]);
});
