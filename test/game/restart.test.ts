import { deserialize, serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildWorld } from '../../src/game/build-world.ts';
import { Game } from '../../src/game/game.ts';
import { destroy } from '../../src/world/containment/create.ts';
import { spawn } from '../../src/world/containment/transfer.ts';
import { startTimer } from '../../src/world/values/timers.ts';
import { setValues, valuesOf } from '../../src/world/values/values.ts';
import { disk, Host, optionsFor, portraitOf, zoneOf } from '../store/host.ts';

const zone = zoneOf(
  'Ref: HALL\nName: Hall\nStart:\nExits: E→YARD\nInventory: PACK SWORD COINS CROWN DOOR BASKET SAFE',
  'Ref: YARD\nName: Yard\nExits: W→HALL\nInventory: BELL',
  'Ref: PACK\nName: a backpack\nAliases: PACK\nInventory:\nWearable: BACK',
  'Ref: SWORD\nName: a sword\nAliases: SWORD\nWieldable: HAND',
  'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 10\nReset: AFTER→2s\nCleanup: AFTER→3s JITTER→2s',
  'Ref: CROWN\nName: a crown\nAliases: CROWN\nReset: AFTER→1s JITTER→2s',
  'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→E RESET→4s',
  'Ref: BASKET\nName: a basket\nAliases: BASKET\nInventory: APPLE',
  'Ref: APPLE\nName: an apple\nAliases: APPLE\nReset: AFTER→10s SPAWN',
  'Ref: SAFE\nName: a safe\nAliases: SAFE\nInventory:\nBank:\nNarrative:',
  'Ref: BELL\nName: a bell\nAction: AFTER→10s\nOnAction: $ACT tolls.',
);

test('a worn backpack comes back worn, with the sword in it, where its owner left', async () => {
  const { start } = await disk();
  const ada = await (await start({ zone })).enter('Ada');
  for (const command of ['get pack', 'get sword', 'put sword pack', 'wear pack', 'open door', 'east'])
    expect(ada.does(command).ok).toBe(true);

  const again = await (await start({ zone })).enter('Ada');
  expect(again.inventory()).toEqual(ada.inventory());
  expect(again.inventory()).toMatchObject([{ use: 'worn', contents: [{ name: 'a sword' }] }]);
  expect(again.location.name).toBe('Yard');
  expect(again.does('west').ok).toBe(true);
});

test.each([200, 50, 1000])(
  'a repeating timer goes on from halfway, with ticks of %i ms after the restart',
  async (tickMs) => {
    const { start } = await disk();
    const first = await start({ zone: zone.replace('Inventory: PACK', 'Inventory: BELL PACK') });
    first.tick(25);

    const host = await start({
      zone: zone.replace('Inventory: PACK', 'Inventory: BELL PACK'),
      rules: { tickMs },
    });
    const ada = await host.enter('Ada');
    const rungAtMs: number[] = [];
    for (let ms = 2 * tickMs; ms <= 15_000; ms += tickMs) {
      host.tick();
      if (ada.hears().some((line) => line.includes('tolls'))) rungAtMs.push(ms);
    }
    expect(rungAtMs).toEqual([5000, 15_000]);
  },
);

test('a reset that is pending inside a kept container resumes with the time that it had left', async () => {
  const { start, clock } = await disk();
  const first = await start({ zone });
  const ada = await first.enter('Ada');
  for (const command of ['get basket', 'take apple basket', 'junk apple'])
    expect(ada.does(command).ok).toBe(true);
  first.tick(19);
  await first.persistence.save();
  clock.ms += 3_600_000;

  const host = await start({ zone });
  host.tick(100);
  const again = await host.enter('Ada');
  host.tick(29);
  expect(again.carrying('apple')).toBe(0);
  host.tick();
  expect(again.carrying('apple')).toBe(1);
});

test('time away counts only against timers that run offline', async () => {
  const files = {
    'schemas/components/hunger.yaml':
      'name: Hunger\nfields:\n  pang: { type: timer }\n  meal: { type: timer, runsOffline: true }\n  most: { type: f64 }',
  };
  const { start, clock } = await disk();
  const host = await start({ zone, files });
  const ada = await host.enter('Ada');
  setValues(host.world, host.entityOf(ada), host.component('Hunger'), {
    pang: 60_200,
    meal: 60_200,
    most: Number.POSITIVE_INFINITY,
  });
  await host.leave(ada);
  clock.ms += 45_000;

  const again = host.entityOf(await host.enter('Ada'));
  expect(valuesOf(host.world, again, host.component('Hunger'))).toEqual({
    pang: 60_000,
    meal: 15_000,
    most: Number.POSITIVE_INFINITY,
  });
});

test("at start-up unique things go home, a guest's belongings fall, and a vault stays with its owner", async () => {
  const { start, totals } = await disk();
  const first = await start({ zone });
  const [ada, gus] = [await first.enter('Ada'), await first.enter('Gus', { guest: true })];
  for (const command of ['get crown', 'get pack', 'put pack safe']) expect(ada.does(command).ok).toBe(true);
  gus.does('get sword');
  setValues(first.world, first.entityOf(ada), first.world.components.Named, { name: 'Ada the Bold' });

  const host = await start({ zone });
  expect(['CROWN', 'SWORD', 'PACK'].map((ref) => host.whereIs(ref))).toEqual([['HALL away'], ['HALL'], []]);
  expect(await totals()).toMatchObject({ 'TEST:PACK': 1, 'TEST:SAFE': 1 });
  expect(await totals()).not.toHaveProperty('TEST:CROWN');
  expect((await host.enter('Ada')).does('take pack safe').ok).toBe(true);
});

test('the state at start-up builds the same world without a store', async () => {
  const { start } = await disk();
  const ada = await (await start({ zone, seed: 5 })).enter('Ada');
  for (const command of ['get crown', 'get 2 coins', 'drop coins', 'open door']) ada.does(command);

  const changed = { keepsStart: true, zone: zone.replace('Inventory: BELL', 'Inventory: BELL CROWN') };
  const host = await start(changed);
  const copy = new Game(buildWorld(deserialize(serialize(host.opened.start)), optionsFor(changed)).world);
  host.tick(60);
  for (let tick = 0; tick < 60; tick++) copy.tick();
  const idsByEntity = ({ world }: Game) =>
    Array.from({ length: 64 }, (_, entity) => world.components.Thing.id[entity]);
  expect(portraitOf(copy.world)).toEqual(portraitOf(host.world));
  expect(idsByEntity(copy)).toEqual(idsByEntity(host.game));
});

test('scattered changes over many pages are all kept, and their log stays short', async () => {
  const { start, store } = await disk();
  const host = await start({ zone });
  const { world } = host;
  const make = () => spawn(world, 'sword', { into: 2, force: true });
  for (let count = 0; count < 3000; count++) make();
  for (let save = 0; save < 120; save++) {
    const swords = [1, 2, 3].map((page) => 30 + ((page * 1000 + save * 7) % 2900));
    setValues(world, swords[0], world.components.Named, { name: `sword ${save}` });
    setValues(world, swords[1], world.components.Boost);
    startTimer(world, swords[1], world.components.Boost.ends, 60_000);
    destroy(world, swords[2]);
    host.game.tick();
    make();
    await host.persistence.save();
  }
  expect((await store.database.query('SELECT number FROM store_changes')).length).toBeLessThan(60);
  expect(portraitOf((await start({ zone })).world)).toEqual(portraitOf(world));
});

test('after any play, a world that is saved and opened again is the same world', async () => {
  const thing = fc.constantFrom('pack', 'sword', '3 coins', 'crown', 'basket', 'apple');
  const command = fc.oneof(
    fc.tuple(fc.constantFrom('get', 'get', 'drop', 'wear', 'wield', 'junk'), thing),
    fc.tuple(fc.constantFrom('put', 'take'), thing, fc.constantFrom('pack', 'basket', 'safe')),
    fc.tuple(fc.constantFrom('open door', 'east', 'west', 'save', 'relog')),
  );
  const play = fc.array(fc.tuple(fc.constantFrom(0, 1), command), { minLength: 20, maxLength: 60 });
  const property = fc.asyncProperty(play, async (steps) => {
    const { store, totals } = await disk();
    const host = await Host.open(store, { zone });
    const players = [await host.enter('Ada'), await host.enter('Bram')];
    for (const [who, words] of steps) {
      if (words[0] === 'save') await host.persistence.save();
      else if (words[0] === 'relog')
        players[who] = await host.leave(players[who]).then(() => host.enter(players[who].name));
      else players[who].does(words.join(' '));
    }
    await host.persistence.save();
    await totals();
    for (const player of players) await host.leave(player);
    const before = await totals();

    const again = await Host.open(store, { zone });
    expect(portraitOf(again.world)).toEqual(portraitOf(host.world));
    expect(await totals()).toEqual(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});
