import { describe, expect, test } from 'vitest';
import { closeInstance, findInstance } from '../../../src/core.ts';
import { disk, Host } from '../../store/host.ts';
import { townAndCrypt } from './zones.ts';

const LEASE_MS = 60_000;
const house = (records = {}) => townAndCrypt('PLAYER KEPT', records);

describe.each([
  ['restart', 'awake'],
  ['restart', 'asleep'],
  ['reload', 'awake'],
  ['reload', 'asleep'],
])('at a %s, with the copies %s', (way, state) => {
  /** Ada has left coins in her tomb, Bram has used up his chalice, and both are back in the square. */
  async function lived(setup = house()) {
    const { start, totals } = await disk();
    let host = await start(setup);
    let players = [await host.enter('Ada'), await host.enter('Bram')];
    host.give(players[0], 'coins', 7);
    for (const command of ['down', 'east', 'drop coins', 'west', 'up']) players[0].does(command);
    for (const command of ['down', 'get urn', 'up']) players[1].does(command);
    if (state === 'asleep') host.tick(20);
    async function change(next) {
      if (way === 'reload') await host.reload(next);
      else host = await start(next);
      if (way === 'restart') players = [await host.enter('Ada'), await host.enter('Bram')];
      await host.persistence.save();
      return { host, ada: players[0], bram: players[1], totals: await totals() };
    }
    return change;
  }

  test('a kept instance is as it was left', async () => {
    const { host, ada, bram, totals } = await (await lived())(house());
    host.tick(20);
    for (const command of ['down', 'east']) ada.does(command);
    bram.does('down');
    expect([ada.seen('coins')[0].amount, bram.sees('urn'), totals['CRYPT:URN']]).toEqual([7, false, 2]);
  });

  test('each copy follows an edit, and what was carried out is not placed again', async () => {
    const change = await lived();
    const { ada, bram, totals } = await change(
      house({
        HALL: 'Name: Hall\nExits: E→TOMB N→NOOK\nZoneLinks: U→TOWN:SQUARE',
        NOOK: 'Name: Nook\nExits: S→HALL\nInventory: URN LAMP',
        LAMP: 'Name: a lamp',
      }),
    );
    for (const player of [ada, bram]) for (const command of ['down', 'north']) player.does(command);
    expect([ada.sees('urn'), bram.sees('urn'), ada.sees('lamp'), bram.sees('lamp')]).toEqual([
      true,
      false,
      true,
      true,
    ]);
    expect([totals['CRYPT:URN'], totals['CRYPT:LAMP'], totals['CRYPT:CHALICE']]).toEqual([2, 2, undefined]);
  });

  test('removing a room with belongings in an empty copy is refused, and forcing it keeps them in that copy', async () => {
    const change = await lived();
    const smaller = house({ HALL: 'Name: Hall\nExits:\nZoneLinks: U→TOWN:SQUARE', TOMB: undefined });
    await expect(change(smaller)).rejects.toThrow('moves out of CRYPT:TOMB');
    const { ada } = await change({ ...smaller, force: true });
    expect(ada.sees('coins')).toBe(false);
    ada.does('down');
    expect(ada.sees('coins')).toBe(true);
  });

  test('a renamed room keeps what is in it, and migrations reach it', async () => {
    const doubleCoins = (thing) => {
      if (thing.key === 'TOWN:COINS') thing.amount *= 2;
    };
    const migrations = { 1: doubleCoins };
    const renamed = house({
      HALL: 'Name: Hall\nExits: E→VAULT\nZoneLinks: U→TOWN:SQUARE\nInventory: CHALICE URN',
      TOMB: undefined,
      VAULT: 'Name: Vault\nWas: TOMB\nExits: W→HALL',
    });
    const { ada } = await (await lived())({ ...renamed, game: { migrations } });
    for (const command of ['down', 'east']) ada.does(command);
    expect(ada.seen('coins')).toMatchObject([{ amount: 14 }]);
  });

  test('taking the header away is refused while there are kept copies', async () => {
    await expect((await lived())(townAndCrypt(''))).rejects.toThrow('out of reach');
  });

  test('a shared zone that gains the header gives up what was left in it', async () => {
    const change = await lived(townAndCrypt(''));
    await expect(change(house())).rejects.toThrow('moves out of CRYPT:TOMB');
    const { ada, totals } = await change({ ...house(), force: true });
    expect([ada.sees('coins'), totals['CRYPT:CHALICE']]).toEqual([true, undefined]);
  });
});

describe.each(['restart', 'reload'])('at a %s, a header that gains', (way) => {
  const changeOf = (host, start) => (next) =>
    way === 'reload' ? host.reload(next).then(() => host) : start(next);

  test("KEPT keeps the copies that are open, but not a guest's", async () => {
    const { start } = await disk();
    const first = await start(townAndCrypt('PLAYER'));
    const [ada, guest] = [await first.enter('Ada'), await first.enter('Gus', { guest: true })];
    for (const command of ['down', 'get urn', 'east', 'drop urn', 'west']) ada.does(command);
    for (const [player, command] of [
      [guest, 'down'],
      [guest, 'up'],
      [ada, 'up'],
    ])
      player.does(command);
    const host = await changeOf(first, start)(house());
    host.tick(20);
    expect([host.world.instances.byId.size, host.world.instances.sleeping.size]).toEqual([0, 1]);
    const again = await (await start(house())).enter('Ada');
    for (const command of ['down', 'east']) again.does(command);
    expect(again.sees('urn')).toBe(true);
  });

  test('Instance must be forced while an offline player is in the zone', async () => {
    const { start } = await disk();
    const first = await start(townAndCrypt(''));
    const ada = await first.enter('Ada');
    ada.does('down');
    await first.leave(ada);
    const change = changeOf(first, start);
    await expect(change(house())).rejects.toThrow('an offline player moves out of CRYPT:HALL');
    const host = await change({ ...house(), force: true });
    expect((await host.enter('Ada')).place.name).toBe('Square');
  });
});

test('a player who was inside at a restart comes back inside, with their loot', async () => {
  const { start } = await disk();
  const before = await (await start(townAndCrypt('PLAYER'))).enter('Ada');
  for (const command of ['down', 'get chalice', 'east']) before.does(command);
  const ada = await (await start(townAndCrypt('PLAYER'))).enter('Ada');
  expect([ada.place.name, ada.carrying('chalice')]).toEqual(['Tomb', 1]);
});

test('an instance that was closed just before a restart stays closed', async () => {
  const { start, totals } = await disk();
  const first = await start(house());
  (await first.enter('Ada')).does('down');
  closeInstance(first.world.public, findInstance(first.world.public, 'crypt', 'Ada'));
  const host = await start(house());
  expect(findInstance(host.world.public, 'crypt', 'Ada')).toBeUndefined();
  host.tick();
  await host.persistence.save();
  expect((await totals())['CRYPT:CHALICE']).toBeUndefined();
});

test('a character who is freed from a silent world keeps their loot, and logs in outside', async () => {
  const { store, totals } = await disk();
  const [north, south] = [
    await Host.open(store, { ...house(), name: 'north' }),
    await Host.open(store, { ...house(), name: 'south' }),
  ];
  const before = await north.enter('Ada');
  for (const command of ['down', 'get chalice', 'get urn']) before.does(command);
  await north.persistence.save();
  for (let step = 0; step < 4; step++) {
    await store.database.query('UPDATE store_worlds SET heard_ms = heard_ms - $1', [LEASE_MS / 2]);
    await south.persistence.heartbeat('ws://south');
  }

  const ada = await south.enter('Ada');
  await south.leave(ada);
  const again = await south.enter('Ada');
  expect([again.place.name, again.carrying('chalice'), again.carrying('gem')]).toEqual(['Square', 1, 1]);
  expect((await totals())['CRYPT:CHALICE']).toBe(1);
});
