import { expect, test } from 'vitest';
import { callMethod, contentsOf, NONE, sendParcel } from '../../../src/core.ts';
import { audit } from '../../../src/store/audit.ts';
import { scenario } from '../../../src/testing/scenario.ts';
import { Rig, rig } from '../../server/rig.ts';
import { townAndCrypt } from './zones.ts';

test('what a player put in a corpse comes back when the instance closes', () => {
  const game = scenario(townAndCrypt('PLAYER'));
  const ada = game.enter('Ada');
  game.give(ada, 'coins', 3);
  ada.does('down');
  callMethod(game.world, 'die', game.entityOf(ada), NONE);
  for (const command of ['down', 'put coins in corpse', 'up'])
    expect(ada.does(command).ok, command).toBe(true);
  game.pass(4);
  expect(ada.carrying('coins')).toBe(3);
});

test('a parcel that comes back after its guest and their instance have gone lies at a start', () => {
  const game = scenario(townAndCrypt('PLAYER'));
  const [ada, gil] = [game.enter('Ada'), game.enter('Gil', { guest: true })];
  game.give(gil, 'coins', 3);
  gil.does('down');
  const [world, from] = [game.world, game.entityOf(gil)];
  sendParcel(world, { to: 'Nobody', from, things: contentsOf(world, from) });
  gil.does('quit');
  game.pass(1);
  expect(ada.seen('coins')).toMatchObject([{ amount: 3 }]);
});

test('a player who hops from inside arrives outside with their loot, and what they left follows them', async () => {
  const setup = { ...townAndCrypt('PLAYER'), zone: undefined };
  const north = await rig({ ...setup, name: 'north' });
  const south = await new Rig(north.realm, { ...setup, name: 'south' }).start();
  const ada = await north.register('Ada');
  for (const command of ['down', 'get chalice', 'get urn', 'drop urn', 'hop south']) await ada.does(command);
  const there = await south.visit({ entry: 'ticket', name: 'Ada', secret: ada.goodbye.ticket });
  await south.pass(5);
  expect(there.place.name).toBe('Square');
  expect(there.inventory().map(({ name }) => name)).toEqual(expect.arrayContaining(['a chalice', 'an urn']));
  expect(await audit(north.realm.connection)).toMatchObject({ violations: [], parcels: 0 });
});
