import { expect, test } from 'vitest';
import {
  callMethod,
  closeInstance,
  contentsOf,
  createInstance,
  findInstance,
  NONE,
  sendParcel,
  setValues,
  transact,
  valuesOf,
} from '../../../src/core.ts';
import { scenario } from '../../../src/testing/scenario.ts';
import { disk } from '../../store/host.ts';
import { townAndCrypt } from './zones.ts';

function does(player, ...commands) {
  for (const command of commands) expect(player.does(command), command).toMatchObject({ ok: true });
}

test('a sack comes back though a thing of the shared world was in it, and that goes home', () => {
  const game = scenario(townAndCrypt('PLAYER'));
  const ada = game.enter('Ada');
  game.give(ada, 'sack');
  does(ada, 'get crown', 'put crown in sack', 'down', 'drop sack', 'up');
  game.pass(5);
  expect([ada.carrying('sack'), ada.carrying('crown'), ada.sees('crown')]).toEqual([1, 0, true]);
});

test('what fell out of a borrowed basket in a kept house comes back when the house is closed', () => {
  const setup = townAndCrypt('PLAYER KEPT');
  const town = setup.files['zones/a-town.wrj'];
  setup.files['zones/a-town.wrj'] = town.replace('Aliases: CROWN', 'Aliases: BASKET\nInventory:');
  const game = scenario(setup);
  const ada = game.enter('Ada');
  game.give(ada, 'coins', 6);
  does(ada, 'get basket', 'put coins in basket', 'down', 'drop basket', 'up');
  game.pass(4);
  closeInstance(game.world, findInstance(game.world, 'CRYPT', 'Ada'));
  game.pass(1);
  expect(ada.carrying('coins')).toBe(6);
});

test('coins that came back stack with others', () => {
  const game = scenario(townAndCrypt('PLAYER'));
  const ada = game.enter('Ada');
  game.give(ada, 'coins', 4);
  does(ada, 'down', 'drop coins', 'up');
  game.pass(4);
  game.give(ada, 'coins', 1);
  game.tick();
  expect(ada.inventory()).toMatchObject([{ amount: 5 }]);
});

test('what comes back to a full pack waits for room', () => {
  const game = scenario({ ...townAndCrypt('PLAYER'), limits: { thingsCarried: 1 } });
  const ada = game.enter('Ada');
  game.give(ada, 'coins', 4);
  does(ada, 'down', 'drop coins', 'get chalice', 'up');
  game.pass(4);
  expect(ada.carrying('coins')).toBe(0);
  does(ada, 'drop chalice');
  game.tick(2);
  expect(ada.carrying('coins')).toBe(4);
});

test('a guest gets back what they put down, at their feet if their pack is full', () => {
  const game = scenario({ ...townAndCrypt('PLAYER'), limits: { thingsCarried: 2 } });
  const gil = game.enter('Gil', { guest: true });
  game.give(gil, 'coins', 4);
  game.give(gil, 'sack');
  does(gil, 'down', 'drop coins', 'drop sack', 'get chalice', 'up');
  game.pass(4);
  expect([gil.carrying('sack'), gil.seen('coins')[0]?.amount]).toEqual([1, 4]);
  expect(gil.lines.join('\n')).toContain('You left this in Hall.');
});

test('guests who come and go leave no copies open to use up the limit', () => {
  const game = scenario({ ...townAndCrypt('PLAYER'), limits: { instances: 1 } });
  for (const way of [['down'], ['down', 'up'], ['down']]) {
    does(game.enter('Gil', { guest: true }), ...way, 'quit');
    game.tick();
  }
  does(game.enter('Ada'), 'down');
});

test('loot is its finder’s to send from inside, and is not placed there again', () => {
  const game = scenario(townAndCrypt('PLAYER'));
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  does(ada, 'down', 'get chalice', 'get urn');
  expect(ada.lines.join('\n')).not.toMatch(/belongs? to|home/);
  const [world, from] = [game.world, game.entityOf(ada)];
  expect(sendParcel(world, { to: 'Bram', from, things: contentsOf(world, from) })).toEqual({ kind: 'done' });
  game.pass(3);
  expect([ada.sees('chalice'), bram.carrying('chalice'), bram.carrying('urn')]).toEqual([false, 1, 1]);
  does(bram, 'get gem from urn', 'quit');
  const again = game.enter('Bram');
  expect([again.carrying('chalice'), again.carrying('gem')]).toEqual([1, 1]);
});

test('refs in a list in a sleeping house follow Was', async () => {
  const charm = 'name: Charm\nsaved: true\nfields:\n  parts: { type: list, of: ref, max: 3 }';
  const house = (records) => townAndCrypt('PLAYER KEPT', records, { 'schemas/components/charm.yaml': charm });
  const host = await (await disk()).start(house({ LAMP: 'Name: a lamp' }));
  const hall = () => createInstance(host.world.public, 'CRYPT', { key: 'Ada' }).entrance.into;
  setValues(host.world.public, hall(), host.component('Charm'), { parts: ['CRYPT:LAMP', 'TOWN:SACK'] });
  host.tick(15);
  expect(host.world.instances.sleeping.size).toBe(1);
  await host.reload(house({ LANTERN: 'Name: a lantern\nWas: LAMP' }));
  const { parts } = valuesOf(host.world.public, hall(), host.component('Charm'));
  expect(parts).toEqual(['CRYPT:LANTERN', 'TOWN:SACK']);
});

test('closing an instance ends the windows on its things, and a trade of its loot loses nothing', () => {
  const game = scenario({ ...townAndCrypt('PARTY'), game: { partyOf: () => 'the band' } });
  const [ada, bram, cleo] = ['Ada', 'Bram', 'Cleo'].map((name) => game.enter(name));
  game.give(cleo, 'coins', 3);
  does(cleo, 'down', 'put coins in urn', 'open urn');
  does(bram, 'down');
  does(ada, 'down', 'get chalice', 'trade bram');
  does(bram, 'trade ada');
  does(ada, 'offer chalice');
  expect(cleo.window).toBeDefined();
  closeInstance(game.world, findInstance(game.world, 'CRYPT', 'the band'));
  game.pass(1);
  expect([cleo.window, cleo.carrying('coins')]).toEqual([undefined, 3]);
  expect(ada.carrying('chalice') + bram.carrying('chalice')).toBe(1);
});

test('a player who dies inside wakes outside, and gets back what they had put down', () => {
  const game = scenario(townAndCrypt('PLAYER'));
  const ada = game.enter('Ada');
  game.give(ada, 'coins', 3);
  does(ada, 'down', 'drop 2 coins', 'get chalice');
  callMethod(game.world, 'die', game.entityOf(ada), NONE);
  game.pass(4);
  expect([ada.place.name, ada.carrying('coins'), ada.carrying('chalice')]).toEqual(['Square', 3, 1]);
});

test('what a transaction took from a player into an urn comes back, and stacks as usual', () => {
  const game = scenario(townAndCrypt('PLAYER', { URN: 'Name: an urn\nAliases: URN\nInventory:' }));
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  game.give(ada, 'coins', 9);
  does(ada, 'down');
  const { world } = game;
  const [thing] = contentsOf(world, game.entityOf(ada));
  const urn = game.world.entities.find(ada.seen('urn')[0].id);
  const handovers = [urn, game.entityOf(bram)].map((into) => ({ thing, amount: 3, to: { into } }));
  for (const each of handovers) expect(transact(world, { handovers: [each] }).kind).toBe('done');
  does(ada, 'up');
  game.give(bram, 'coins', 1);
  game.pass(4);
  expect([ada.inventory(), bram.inventory()]).toMatchObject([[{ amount: 6 }], [{ amount: 4 }]]);
});

test('loot that is banked inside is still in the vault after a logout there, and is not placed again', () => {
  const game = scenario(townAndCrypt('PLAYER', { URN: 'Name: a safe\nAliases: SAFE\nBank:' }));
  does(game.enter('Ada'), 'down', 'get chalice', 'put chalice in safe', 'quit');
  const ada = game.enter('Ada');
  game.pass(2);
  expect(ada.sees('chalice')).toBe(false);
  does(ada, 'get chalice from safe');
});
