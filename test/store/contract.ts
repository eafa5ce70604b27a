import { afterEach, expect, test } from 'vitest';
import type { StoredThing } from '../../src/game/definition/plugin.ts';
import { audit } from '../../src/store/audit.ts';
import { Fenced } from '../../src/store/persistence.ts';
import type { Connection } from '../../src/store/sql/connection.ts';
import type { Store } from '../../src/store/store.ts';
import { Host, portraitOf, type Setup, soundTotals, zoneOf } from './host.ts';

const LEASE_MS = 60_000;

export const zone = zoneOf(
  'Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: COINS CROWN CHEST',
  'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 10',
  'Ref: CROWN\nName: a crown\nAliases: CROWN\nReset: AFTER→2s',
  'Ref: CHEST\nName: a chest\nAliases: CHEST\nInventory:\nReset: AFTER→2s',
);

/** What SQLite and PostgreSQL must both do. `open` gives an empty store that several worlds can share. */
export function storeContract(open: () => Promise<{ store: Store; connection: Connection }>) {
  const opened: { close(): Promise<void> }[] = [];
  afterEach(async () => {
    for (const each of opened.splice(0)) await each.close();
  });

  async function cluster() {
    const { store, connection } = await open();
    const faults = { failing: 0, unanswered: 0, gate: Promise.resolve() };
    let nowMs = 0;
    opened.push(store, connection);
    const faulty: Store = {
      ...store,
      async save(lease, save) {
        await faults.gate;
        if (faults.failing-- > 0) throw new Error('The disk is full.');
        await store.save(lease, save);
        if (faults.unanswered-- > 0) throw new Error('The connection was lost.');
      },
    };
    /** Only the hosts given keep up their heartbeats meanwhile. */
    async function pass(ms: number, ...awake: Host[]) {
      for (let step = 0; step < 4; step++) {
        nowMs += ms / 4;
        await store.database.query('UPDATE store_worlds SET heard_ms = heard_ms - $1', [ms / 4]);
        for (const host of awake) await host.persistence.heartbeat('ws://awake');
      }
    }
    const start = (name: string, setup: Setup = {}) =>
      Host.open(faulty, { zone, name, leaseMs: LEASE_MS, now: () => nowMs, ...setup });
    const restart = (name: string, setup?: Setup) => pass(2 * LEASE_MS).then(() => start(name, setup));
    return { store, connection, faults, pass, start, restart, totals: () => soundTotals(connection) };
  }

  test('after a crash the world is as it was at its last save, and new ids are well past those given out', async () => {
    const { start, restart, totals } = await cluster();
    const first = await start('north');
    const ada = await first.enter('Ada');
    ada.does('get 3 coins');
    await first.persistence.save();
    ada.does('get 4 coins');
    expect((await totals())['TEST:COINS']).toBe(10);

    const second = await restart('north');
    const again = await second.enter('Ada');
    expect(again.carrying('coins')).toBe(3);
    expect(again.seen('coins')).toMatchObject([{ amount: 7 }]);
    expect(second.world.entities.nextId).toBeGreaterThan(first.world.entities.nextId + 1_000_000);
  });

  test('a save that fails, or whose answer is lost, is made again and counts once', async () => {
    const { start, restart, faults, totals } = await cluster();
    const host = await start('north');
    const ada = await host.enter('Ada');
    Object.assign(faults, { failing: 2, unanswered: 2 });
    host.give(ada, 'coins', 5);
    const saves = [host.persistence.save()];
    host.give(ada, 'coins', 1);
    await Promise.all([...saves, host.leave(ada)]);

    expect(host.persistence).toMatchObject({ trouble: undefined, lagMs: 0 });
    expect((await totals())['TEST:COINS']).toBe(16);
    expect(portraitOf((await restart('north')).world)).toEqual(portraitOf(host.world));
  });

  test('a world whose store has lost a save is fenced, and writes nothing over the gap', async () => {
    const { start, store, totals } = await cluster();
    const host = await start('north');
    host.give(await host.enter('Ada'), 'coins', 5);
    await store.database.query('UPDATE store_worlds SET sequence = sequence - 1');

    await expect(host.persistence.save()).rejects.toThrow('The store has lost saves of the world north');
    expect((await totals())['TEST:COINS']).toBe(10);
  });

  test('while a logout is being saved the lag shows, and the character cannot log in anywhere', async () => {
    const { start, faults, pass } = await cluster();
    const [north, south] = [await start('north'), await start('south')];
    const ada = await north.enter('Ada');
    ada.does('get coins');
    let letThrough = () => {};
    faults.gate = new Promise((resolve) => (letThrough = resolve));
    const saved = north.leave(ada);
    await pass(4000);

    expect(north.persistence.lagMs).toBe(4000);
    expect(await north.persistence.claim('ADA')).toMatchObject({ reason: 'saving' });
    expect(await south.persistence.claim('Ada')).toMatchObject({ reason: 'elsewhere', text: /north/ });
    letThrough();
    await saved;
    expect((await south.enter('Ada')).carrying('coins')).toBe(10);
  });

  test('of many claims at once one succeeds, and a released claim keeps the character', async () => {
    const { start, totals } = await cluster();
    const hosts = await Promise.all([start('north'), start('south'), start('west')]);
    const ada = await hosts[0].enter('Ada');
    ada.does('get coins');
    await hosts[0].leave(ada);

    const answers = await Promise.all(
      [...hosts, ...hosts].map(({ persistence }) => persistence.claim('Ada')),
    );
    const claims = answers.filter((answer) => answer.kind === 'claimed');
    expect(claims).toHaveLength(1);
    await claims[0].release();
    expect((await hosts[2].enter('Ada')).carrying('coins')).toBe(10);
    await hosts[2].persistence.save();
    expect((await totals())['TEST:COINS']).toBe(30);
  });

  test('a crash between a claim and the first save loses nothing', async () => {
    const { start, restart } = await cluster();
    const host = await start('north');
    const ada = await host.enter('Ada');
    ada.does('get coins');
    await host.leave(ada);
    (await host.enter('Ada')).does('drop coins');

    const again = await (await restart('north')).enter('Ada');
    expect([again.carrying('coins'), again.sees('coins')]).toEqual([10, false]);
  });

  test('a silent world is fenced: its characters go free without its unique things, which it resets', async () => {
    const { start, pass, totals } = await cluster();
    const [north, south] = [await start('north'), await start('south')];
    const [ada, guest] = [await north.enter('Ada'), await north.enter('Gus', { guest: true })];
    for (const command of ['get crown', 'get chest', 'get 6 coins', 'put coins chest'])
      expect(ada.does(command).ok).toBe(true);
    guest.does('get 1 coins');
    await north.persistence.save();
    ada.does('get coins');
    await pass(2 * LEASE_MS, south);

    const freed = await south.enter('Ada');
    expect(freed.inventory()).toMatchObject([{ name: 'some coins', amount: 6 }]);
    await expect(north.persistence.save()).rejects.toThrow(Fenced);
    await expect(north.persistence.heartbeat('')).rejects.toThrow(Fenced);
    await expect(north.persistence.claim('Bram')).rejects.toThrow(Fenced);
    await south.persistence.save();
    expect(await totals()).toMatchObject({ 'TEST:COINS': 20, 'TEST:CROWN': 2, 'TICKWRIGHT:PLAYER': 2 });

    const restarted = await start('north');
    expect(restarted.whereIs('CROWN')).toEqual(['HALL away']);
    restarted.tick(10);
    await restarted.persistence.save();
    expect([restarted.whereIs('CROWN'), restarted.whereIs('CHEST')]).toEqual([['HALL'], ['HALL']]);
    expect(await totals()).toMatchObject({ 'TEST:COINS': 20, 'TEST:CROWN': 2, 'TICKWRIGHT:PLAYER': 1 });
    expect(await restarted.persistence.claim('Ada')).toMatchObject({ reason: 'elsewhere' });
  });

  test('after the store has been away from them all, no world fences another', async () => {
    const { start, pass } = await cluster();
    const [north, south] = [await start('north'), await start('south')];
    await north.enter('Ada');
    await pass(2 * LEASE_MS);
    await south.persistence.heartbeat('');

    expect(await south.persistence.claim('Ada')).toMatchObject({ reason: 'elsewhere' });
    await expect(north.persistence.save()).resolves.toBeUndefined();
  });

  test('a second server for a running world is refused, and one for a closed world starts at once', async () => {
    const { start, pass } = await cluster();
    const host = await start('north');
    await expect(start('north', { wait: () => pass(4, host).then(() => pass(4)) })).rejects.toThrow(
      'running on another server',
    );
    await host.persistence.close();
    await start('north');
    await expect(host.persistence.save()).rejects.toThrow(Fenced);
  });

  test('the world list has those that are running, with their players', async () => {
    const { start, pass } = await cluster();
    const [north, south] = [await start('north'), await start('south')];
    await north.enter('Ada');
    await north.persistence.heartbeat('ws://north');
    expect(await south.persistence.heartbeat('ws://south')).toEqual([
      { name: 'north', url: 'ws://north', players: 1 },
      { name: 'south', url: 'ws://south', players: 0 },
    ]);
    await pass(2 * LEASE_MS);
    expect(await south.persistence.heartbeat('ws://south')).toMatchObject([{ name: 'south' }]);
  });

  test('worlds that are upgraded one by one migrate each character once', async () => {
    const { start, totals } = await cluster();
    const doubleCoins = (thing: StoredThing) => {
      if (thing.key === 'TEST:COINS') thing.amount *= 2;
    };
    const game = { migrations: { 1: doubleCoins } };
    const [north, south] = [await start('north'), await start('south')];
    const [ada, bram] = [await north.enter('Ada'), await south.enter('Bram')];
    ada.does('get 3 coins');
    bram.does('get 4 coins');
    await north.leave(ada);
    await north.reload({ zone, game });
    await south.leave(bram);

    expect(await south.persistence.claim('Ada')).toMatchObject({ reason: 'unfit' });
    const moved = await north.enter('Bram');
    await north.leave(moved);
    await south.reload({ zone, game });
    expect([
      (await south.enter('Ada')).carrying('coins'),
      (await south.enter('Bram')).carrying('coins'),
    ]).toEqual([6, 8]);
    expect((await totals())['TEST:COINS']).toBe(40);
  });

  test('a character brings the record of what only another world has', async () => {
    const { start, restart } = await cluster();
    const north = await start('north', { zone: zoneOf(zone, 'Ref: PEARL\nName: a pearl') });
    const south = await start('south');
    const ada = await north.enter('Ada');
    north.give(ada, 'pearl');
    await north.leave(ada);

    expect((await south.enter('Ada')).inventory()).toMatchObject([{ name: 'a pearl' }]);
    await south.persistence.save();
    expect((await (await restart('south')).enter('Ada')).inventory()).toMatchObject([{ name: 'a pearl' }]);
  });

  test('audit finds a character that is stored twice, or lost', async () => {
    const { start, store, connection } = await cluster();
    const host = await start('north');
    const ada = await host.enter('Ada');
    ada.does('get 3 coins');
    await host.leave(ada);
    await store.database.query(
      "INSERT INTO store_characters (name, body) SELECT 'eve', body FROM store_characters",
    );
    expect((await audit(connection)).violations).toEqual(
      expect.arrayContaining([
        'TEST:COINS has 3 units too many.',
        expect.stringContaining('More than one thing has the id'),
      ]),
    );
    await store.database.query('DELETE FROM store_characters');
    expect((await audit(connection)).violations).toContain('TEST:COINS has 3 units too few.');
  });

  test('a character that is damaged is refused and reported, not loaded wrong', async () => {
    const { start, store, connection } = await cluster();
    const host = await start('north');
    await host.leave(await host.enter('Ada'));
    await store.database.query('UPDATE store_characters SET body = substr(body, 1, 60)');

    await expect(host.persistence.claim('Ada')).rejects.toThrow('the character ada fails its checksum');
    expect((await audit(connection)).violations[0]).toContain('the character ada fails its checksum');
  });

  test('a transaction beside the saves is all or nothing', async () => {
    const { database } = (await cluster()).store;
    const insert = {
      sql: 'INSERT INTO social_privacy (account, privacy) VALUES ($1, $2)',
      params: ['zoë', 'off'],
    };
    await expect(database.transaction([insert, insert])).rejects.toThrow();
    expect(await database.query('SELECT * FROM social_privacy')).toEqual([]);
    await database.transaction([insert]);
    expect(await database.query('SELECT * FROM social_privacy')).toEqual([
      { account: 'zoë', privacy: 'off' },
    ]);
  });
}
