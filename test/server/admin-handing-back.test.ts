import { expect, test } from 'vitest';
import { Admin, adminWorld, SCHEMAS } from './admin-world.ts';

test.each(['here', 'offline', 'north'])(
  'a stolen thing goes back to its owner from a thief who is %s',
  async (where) => {
    const { world, admin, another } = await adminWorld();
    await (await world.register('Ada')).does('quit');
    const home = where === 'north' ? await another('north') : world;
    const [thief, local] = [await home.register('Mallory'), new Admin(home)];
    const [id] = (await local.ask('players/give', { name: 'Mallory', record: 'CAP' })).ids;
    await local.ask('world/set', { id, component: 'Curse', values: { strength: 8 } });
    for (const line of ['wear cap', 'get coins', 'put coins in bank']) await thief.does(line);
    if (where === 'offline') await thief.does('quit');

    const { done } = await admin.ask('players/take', { name: 'Mallory', id, to: 'ada' });
    await admin.ask('players/take', { name: 'Mallory', record: 'COINS', amount: 4, to: 'Ada' });

    expect(done).toBe('Took a cap from Mallory. A parcel is on its way to Ada.');
    expect((await admin.ask('world/junk', { id })).error).toMatch(/going into a parcel for Ada/);
    await admin.expectSound();
    const ada = await world.logIn('Ada');
    await world.pass(2);
    expect(ada.lines).toContain('An admin has given you a cap.');
    expect(await admin.packOf('Ada')).toEqual(['TEST:CAP 1', 'TEST:COINS 4']);
    const { components } = await admin.ask('world/thing', { id });
    expect(components.find(({ name }) => name === 'Curse').values.strength).toBe(8);
    const left = await admin.ask('players/character', { name: 'Mallory' });
    expect(left).toMatchObject({ pack: [], vaults: [{ things: [{ amount: 6 }] }] });
    expect((await world.persistence.history.search({ thing: id, limit: 2 })).entries).toMatchObject([
      { from: { kind: 'parcel' }, to: { kind: 'player', player: 'Ada' } },
      { from: { player: 'Mallory' }, to: { kind: 'parcel' }, cause: { kind: 'admin', name: 'take' } },
    ]);
    await admin.expectSound();
  },
);

test('a take that cannot be sent on leaves the thing where it is, and says where that is', async () => {
  const { world, admin } = await adminWorld();
  const [ada] = [await world.register('Ada'), await world.register('Bram'), await world.guest('Cleo')];
  const id = await admin.idOf('RING');
  for (const line of ['get ring', 'quit']) await ada.does(line);
  const refusalOf = async (to) => (await admin.ask('players/take', { name: 'Ada', id, to })).error;

  expect(await refusalOf('Nobody')).toMatch(/^There is no account .* world\.$/);
  expect(await refusalOf('Cleo')).toBe('A guest cannot be sent a parcel.');
  expect(await refusalOf('ADA')).toMatch(/same player/);
  expect((await admin.ask('world/move', { id, into: 'HALL' })).error).toMatch(
    /It is with Ada, who is not here/,
  );
  expect(await admin.packOf('Ada')).toEqual(['TEST:RING 1']);
});

test('a bag that is sent on keeps what is inside it, even another bag that was asked for', async () => {
  const { world, admin } = await adminWorld();
  for (const name of ['Ada', 'Bram']) await world.register(name);
  const [outer] = (await admin.ask('players/give', { name: 'Ada', record: 'BAG' })).ids;
  const [inner] = (await admin.ask('world/spawn', { record: 'BAG', into: outer })).ids;
  await admin.ask('world/spawn', { record: 'RING', into: inner });

  const { done } = await admin.ask('players/take', { name: 'Ada', record: 'BAG', amount: 2, to: 'Bram' });
  await world.pass(2);

  expect(done).toMatch(/with 1 inside/);
  const { pack } = await admin.ask('players/character', { name: 'Bram' });
  expect(pack).toMatchObject([{ id: outer, contents: [{ id: inner, contents: [{ name: 'a ring' }] }] }]);
  await admin.expectSound();
});

test('moving a player into a new instance leaves no history of its furniture', async () => {
  const house =
    'Ref: HOUSE\nZone: House\nInstance: PLAYER\n%%\nRef: DEN\nExits:\nInventory: STOOL\n%%\nRef: STOOL\nName: a stool';
  const { world, admin } = await adminWorld({ files: { ...SCHEMAS, 'zones/house.wrj': house } });
  await world.register('Ada');
  const { id } = await admin.ask('players/character', { name: 'Ada' });

  expect((await admin.ask('world/move', { id, into: 'DEN' })).done).toMatch(/^Moved Ada/);
  expect((await world.persistence.history.search({})).entries).toEqual([]);
});
