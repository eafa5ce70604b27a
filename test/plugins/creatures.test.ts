import { expect, test } from 'vitest';
import {
  done,
  emit,
  hurt,
  isWalking,
  keepAwake,
  nameOf,
  query,
  say,
  slow,
  stun,
  walkTo,
} from '../../src/index.ts';
import { standardPlugins } from '../../src/plugins/index.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { disk, zoneOf } from '../store/host.ts';

const RECORDS = `
%%
Ref: ORC
Name: an orc
Aliases: ORC
Health: MAXIMUM→100
Damage: 3+0
Wander: RANGE→0
%%
Ref: ARCHER
Name: an archer
Health: MAXIMUM→100
Damage: 1+0
Ranged: RANGE→4
Hunt: RANGE→6 NEEDS_SIGHT
%%
Ref: BOW
Name: a bow
Aliases: BOW
Wieldable: HAND
Ranged: RANGE→5`;
const OPEN = ['.'.repeat(12)];

function field(map, options = {}, ref = 'orc', at = [0, 0]) {
  const zone = `Ref: FIELD\nName: Field\nExits:\nMap: test.map\nStart: 0,0\nLegend: ~→water,blocked${RECORDS}`;
  const game = scenario({ zone, map, ...options });
  const npc = game.entityOf(game.pile(ref, { at }));
  const { world } = game;
  const tileOf = (thing) => [world.components.Locate.x[thing], world.components.Locate.y[thing]];
  return { game, world, npc, tileOf };
}

function noting(ends) {
  const note = (name) => () => {
    ends.push(name);
    return done;
  };
  return { game: { hooks: { types: { base: { arrive: note('arrive'), giveUp: note('giveUp') } } } } };
}

test('an NPC that nobody watches walks round a wall, and stays where it was sent', () => {
  const ends = [];
  const { game, world, npc, tileOf } = field(['.#.', '.#.', '...'], noting(ends));
  walkTo(world, npc, { x: 2, y: 0 });
  game.tick(6);
  expect([tileOf(npc), ends, isWalking(world, npc)]).toEqual([[2, 0], ['arrive'], false]);
  game.enter('Ada');
  game.tick(30);
  expect(tileOf(npc)).toEqual([2, 0]);
});

test('an NPC with no way there comes as near as it can, and gives up', () => {
  const ends = [];
  const { game, world, npc, tileOf } = field(['..#.'], noting(ends));
  expect(walkTo(world, npc, { x: 9, y: 0 })).toMatchObject({ reason: 'cannot-reach' });
  walkTo(world, npc, { x: 3, y: 0 });
  game.tick(4);
  expect([tileOf(npc), ends]).toEqual([[1, 0], ['giveUp']]);
});

test('an NPC crosses a map that is wider than one search', () => {
  const { game, world, npc, tileOf } = field([`..#${'.'.repeat(197)}`, '.'.repeat(200)]);
  walkTo(world, npc, { x: 199, y: 0 });
  game.tick(205);
  expect(tileOf(npc)).toEqual([199, 0]);
});

test('a hunter on patrol breaks off to fight only if it was told that it may', () => {
  for (const stopsToFight of [true, false]) {
    const { game, world, npc } = field(OPEN, {}, 'archer');
    walkTo(world, npc, { x: 11, y: 0 }, { stopsToFight });
    const ada = game.enter('Ada', { at: [6, 0] });
    game.tick(5);
    expect(ada.hears().includes('The archer attacks you!')).toBe(stopsToFight);
  }
});

test('an NPC speaks, and one that is kept awake is so with nobody near', () => {
  const { game, world, npc } = field(OPEN);
  keepAwake(world, npc);
  game.tick(2);
  expect(world.shipped.Awake.has[npc]).toBe(1);
  keepAwake(world, npc, false);
  game.tick();
  expect(world.shipped.Awake.has[npc]).toBe(0);
  const ada = game.enter('Ada');
  say(world, npc, 'Help!');
  game.tick();
  expect(ada.hears().at(-1)).toMatch(/orc says.*Help!/);
});

test('a stunned player stops, can only look and speak, and then recovers', () => {
  const { game, world, tileOf } = field(OPEN);
  const ada = game.enter('Ada');
  const walk = ada.walk(11, 0);
  game.tick(3);
  stun(world, game.entityOf(ada), 5000);
  game.tick(2);
  expect([walk.reply.reason, tileOf(game.entityOf(ada))]).toEqual(['interrupted', [3, 0]]);
  expect([ada.does(ada.walk(5, 0)).reason, ada.does('say ow').ok]).toEqual(['stunned', true]);
  game.pass(5);
  expect(ada.does(ada.walk(5, 0)).ok).toBe(true);
});

test('slowed creatures cover half the ground, and a stunned NPC none', () => {
  const { game, world, npc, tileOf } = field(OPEN);
  const ada = game.enter('Ada');
  for (const each of [npc, game.entityOf(ada)]) slow(world, each, 60_000);
  ada.walk(11, 0);
  walkTo(world, npc, { x: 11, y: 0 });
  game.tick(8);
  expect([tileOf(npc), tileOf(game.entityOf(ada))]).toEqual([
    [4, 0],
    [4, 0],
  ]);
  stun(world, npc, 60_000);
  game.tick(4);
  expect([tileOf(npc), isWalking(world, npc)]).toEqual([[4, 0], true]);
});

test('hooks decide who strikes and how hard, and the blow is still told', () => {
  const combat = { chance: () => 1, damage: () => 40 };
  const { game, world, npc } = field(OPEN, { game: { hooks: { combat } } });
  const ada = game.enter('Ada', { at: [1, 0] });
  ada.does('attack orc');
  ada.hears();
  game.pass(6);
  expect(world.components.Health.current[npc]).toBe(20);
  expect(ada.hears()).toEqual([expect.stringMatching(/^You .*orc/), expect.stringMatching(/^You .*orc/)]);
});

test('a hook that slips is logged, and the usual damage stands', () => {
  const slips = [];
  const hooks = { combat: { chance: () => 0, damage: () => 'lots' } };
  const { game, world } = field(OPEN, { game: { hooks }, onError: (name) => slips.push(name) });
  const ada = game.enter('Ada', { at: [1, 0] });
  const { current, maximum } = world.components.Health;
  ada.does('attack orc');
  game.pass(3);
  expect([maximum[game.entityOf(ada)] - current[game.entityOf(ada)], slips]).toEqual([
    3,
    ['hooks.combat.damage'],
  ]);
});

test("each plugin's hook on damage is given what the one before it answered", () => {
  const plugins = [
    ...standardPlugins,
    { name: 'strength', hooks: { combat: { damage: (_world, _striker, _struck, damage) => damage + 1 } } },
  ];
  const hooks = { combat: { chance: () => 0, damage: (_world, _striker, _struck, damage) => damage * 2 } };
  const { game } = field(OPEN, { game: { plugins, hooks } });
  const ada = game.enter('Ada', { at: [1, 0] });
  ada.does('attack orc');
  game.pass(3);
  expect(ada.self.components.Health).toMatchObject({ current: 30 - (3 + 1) * 2 });
});

test('an archer shoots across water at a foe who cannot strike back', () => {
  const { game, world, npc, tileOf } = field(['.~~.........']);
  const ada = game.enter('Ada', { at: [9, 0] });
  game.give(ada, 'bow');
  ada.does('wield bow');
  expect(ada.does('attack orc').ok).toBe(true);
  game.pass(6);
  const { current, maximum } = world.components.Health;
  expect(tileOf(game.entityOf(ada))).toEqual([5, 0]);
  expect(current[npc]).toBeLessThan(100);
  expect(current[game.entityOf(ada)]).toBe(maximum[game.entityOf(ada)]);
});

test.each([
  ['...~...', [2, 0], true],
  ['...#...', [0, 0], false],
])('on %s, a hunter that needs sight comes only within range of what it sees', (row, tile, attacks) => {
  const { game, npc, tileOf } = field([row], {}, 'archer');
  const ada = game.enter('Ada', { at: [6, 0] });
  game.tick(5);
  expect([tileOf(npc), ada.hears().includes('The archer attacks you!')]).toEqual([tile, attacks]);
});

test('die hands over the corpse', () => {
  const names = [];
  const base = {
    die({ world, fallback }) {
      const outcome = fallback();
      names.push(nameOf(world, outcome.corpse));
      return outcome;
    },
  };
  const events = { death: (world, { thing }) => names.push(nameOf(world, thing)) };
  const { game, world, npc } = field(OPEN, { game: { hooks: { types: { base }, events } } });
  hurt(world, npc, 100);
  game.tick();
  expect(names).toEqual(['the corpse of an orc', 'the corpse of an orc']);
});

test('an event carries a target and a sentence, which each of its audience reads once', () => {
  const { game, world } = field(OPEN, {
    files: { 'schemas/messages/spark.yaml': 'name: spark\nkind: event' },
  });
  const players = ['Ada', 'Bram', 'Cleo'].map((name) => game.enter(name));
  const [ada, bram, cleo] = players.map((player) => game.entityOf(player));
  const seen = [];
  players[2].on('event', ({ name, target, sentence }) => seen.push([name, target?.name, sentence]));
  for (const player of players) player.hears();
  emit(world, 'spark', {}, { near: ada, target: bram, sentence: 'Sparks fly.' });
  game.tick();
  emit(world, 'spark', {}, { to: cleo, target: ada, sentence: 'It stings.' });
  game.tick();
  expect(players.map((player) => player.hears())).toEqual([
    ['Sparks fly.'],
    ['Sparks fly.'],
    ['Sparks fly.', 'It stings.'],
  ]);
  expect(seen).toEqual([
    ['spark', 'Bram', 'Sparks fly.'],
    ['spark', 'Ada', 'It stings.'],
  ]);
});

test('the trade event lists the goods', () => {
  const trades = [];
  const { game } = field(OPEN, {
    game: { hooks: { events: { trade: (_world, { goods }) => trades.push(goods) } } },
  });
  const [ada, bram] = [game.enter('Ada', { at: [4, 0] }), game.enter('Bram', { at: [5, 0] })];
  game.give(ada, 'bow');
  ada.does('trade bram');
  bram.does('trade ada');
  ada.does('offer bow');
  for (const word of ['accept', 'confirm']) for (const trader of [ada, bram]) trader.does(word);
  expect(trades).toEqual([
    [{ from: game.entityOf(ada), to: game.entityOf(bram), ref: expect.stringMatching(/:BOW$/), amount: 1 }],
  ]);
});

test.each(['restart', 'reload'])('a walk, a slowing and staying awake outlast a %s', async (way) => {
  const zone = zoneOf(
    'Ref: WILD\nZone: Wild',
    'Ref: FIELD\nName: Field\nExits:\nMap: f.map\nStart: 0,0\nInventory: ORC→0,0',
  );
  const setup = { files: { 'zones/wild.wrj': zone + RECORDS, 'zones/f.map': '.#...\n.....' } };
  const { start } = await disk();
  let host = await start(setup);
  const [orc] = query(host.world.public, [host.world.components.Wander]);
  const id = host.world.components.Thing.id[orc];
  walkTo(host.world.public, orc, { x: 4, y: 0 });
  slow(host.world.public, orc, 60_000);
  keepAwake(host.world.public, orc);
  host.tick(2);
  await host.persistence.save();
  if (way === 'reload') await host.reload(setup);
  else host = await start(setup);
  host.tick(12);
  const { components, shipped, entities } = host.world;
  const columns = [components.Locate.x, shipped.Slowed.has, shipped.Awake.has];
  expect(columns.map((column) => column[entities.find(id)])).toEqual([4, 1, 1]);
});
