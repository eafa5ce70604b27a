import { expect, onTestFinished, test } from 'vitest';
import { sendParcel } from '../../src/index.ts';
import { audit } from '../../src/store/audit.ts';
import { Fenced } from '../../src/store/persistence.ts';
import { Host, soundTotals } from '../store/host.ts';
import { files, postGame, zone } from './post.ts';

const LEASE_MS = 60_000;

async function collect(host) {
  await host.persistence.mailbox.fetch();
  offer(host);
}

function offer(host) {
  for (const delivery of host.persistence.mailbox.takeReady()) host.game.submit(delivery);
  host.tick();
}

function post(host, parcel) {
  expect(sendParcel(host.world.public, parcel)).toEqual({ kind: 'done' });
  host.tick();
  return host.persistence.save();
}

/** What SQLite and PostgreSQL must both do with parcels and claims. `open` gives an empty store for several worlds. */
export function parcelContract(open) {
  async function cluster() {
    const { store, connection } = await open();
    onTestFinished(() => Promise.all([store.close(), connection.close()]).then(() => {}));
    const { heard, setup } = postGame();
    const start = (name, changes = {}) => Host.open(store, { ...setup, name, leaseMs: LEASE_MS, ...changes });
    async function restart(name, changes) {
      await store.database.query('UPDATE store_worlds SET heard_ms = 0 WHERE name = $1', [name]);
      return start(name, changes);
    }
    const waiting = async () => (await audit(connection)).parcels;
    const north = await start('north');
    await north.leave(await north.enter('Ada'));
    return { store, heard, setup, north, start, restart, waiting, totals: () => soundTotals(connection) };
  }

  test('a parcel that was taken and not saved arrives again, and one that was saved does not', async () => {
    const { north, start, restart, waiting, totals } = await cluster();
    await post(north, { to: 'Ada', make: { COINS: 5, BAG: 1 } });
    expect([await waiting(), await totals()]).toMatchObject([1, { 'TEST:COINS': 5, 'TEST:SWORD': 1 }]);

    let south = await start('south');
    for (const isSaved of [false, true, true]) {
      const ada = await south.enter('Ada');
      await collect(south);
      await collect(south);
      expect([ada.carrying('coins'), ada.carrying('sword')]).toEqual([5, 1]);
      if (isSaved) await south.persistence.save();
      expect([await waiting(), await totals()]).toMatchObject([isSaved ? 0 : 1, { 'TEST:COINS': 5 }]);
      south = await restart('south');
    }
  });

  test('a parcel that was read before its receiver hopped away and back is not taken twice', async () => {
    const { north, start, totals } = await cluster();
    const south = await start('south');
    const ada = await north.enter('Ada');
    await post(north, { to: 'Ada', make: { COINS: 5 } });
    await north.persistence.mailbox.fetch();
    await north.leave(ada);
    const away = await south.enter('Ada');
    await collect(south);
    await south.leave(away);

    const back = await north.enter('Ada');
    offer(north);
    await north.persistence.save();
    expect([back.carrying('coins'), (await totals())['TEST:COINS']]).toEqual([5, 5]);
  });

  test('a parcel for a full pack stays in the store until there is room', async () => {
    const { north, waiting } = await cluster();
    const ada = await north.enter('Ada');
    for (let count = 0; count < 3; count++) north.give(ada, 'ring');
    await post(north, { to: 'Ada', make: { SWORD: 1 } });
    await collect(north);
    await north.persistence.save();
    expect([ada.carrying('sword'), await waiting()]).toEqual([0, 1]);

    ada.does('drop ring');
    await collect(north);
    await north.persistence.save();
    expect([ada.carrying('sword'), await waiting()]).toEqual([1, 0]);
  });

  test('one for an unknown name follows its sender, and one for a world waits until that starts', async () => {
    const { north, start, restart, heard } = await cluster();
    await start('south');
    const ada = await north.enter('Ada');
    await post(north, { to: 'Nobody', from: north.entityOf(ada), make: { SWORD: 1 } });
    await post(north, { to: { world: 'south' }, name: 'letter', values: { text: 'Hello.' } });
    await north.leave(ada);

    const south = await restart('south');
    const away = await south.enter('Ada');
    await collect(south);
    expect(away.lines).toContain('Nobody is called Nobody, so you get back a sword.');
    expect(heard).toMatchObject([{ kind: 'letter', text: 'Hello.', fromWorld: 'north' }]);
  });

  test('on its way a parcel follows Was and migrations, which need not be kept after', async () => {
    const { north, setup, heard, totals } = await cluster();
    await post(north, { to: 'Ada', make: { COINS: 5 }, name: 'letter', values: { about: 'COINS' } });
    const migrations = {
      1(thing) {
        if (thing.key === 'TEST:COINS') thing.amount *= 10;
      },
    };
    const game = { ...setup.game, migrations };
    await north.reload({ ...setup, game, zone: zone.replace('Ref: COINS', 'Ref: GOLD\nWas: COINS') });
    await north.reload({ ...setup, game, zone: zone.replace('Ref: COINS', 'Ref: GOLD') });
    expect((await totals())['TEST:GOLD']).toBe(50);

    const ada = await north.enter('Ada');
    await collect(north);
    await north.persistence.save();
    expect([ada.carrying('gold'), heard[0].about, (await totals())['TEST:GOLD']]).toEqual([
      50,
      'TEST:GOLD',
      50,
    ]);
  });

  test('a world with other zones converts a parcel as it takes it', async () => {
    const { north, start, totals } = await cluster();
    const south = await start('south', { zone: zone.replace('Ref: COINS', 'Ref: GOLD\nWas: COINS') });
    await post(north, { to: 'Ada', make: { COINS: 5 } });
    await south.enter('Ada');
    await collect(south);
    await south.persistence.save();
    expect((await totals())['TEST:GOLD']).toBe(5);
  });

  test('an edit that would lose something in a parcel is refused', async () => {
    const { north, setup, restart } = await cluster();
    await post(north, { to: 'Ada', make: { COINS: 5 }, name: 'letter' });
    const letter = 'name: letter\nkind: input\nfields:\n  about: { type: ref }';

    await expect(north.reload({ ...setup, zone: zone.replace('\nAmount: 1', '') })).rejects.toThrow(
      'is a stack of several',
    );
    await expect(
      restart('north', { files: { ...files, 'schemas/messages/letter.yaml': letter } }),
    ).rejects.toThrow('a parcel is on its way with the input letter, but there is no field called "text"');
  });

  test('a world that has taken a parcel which the store then lost is fenced', async () => {
    const { north, store } = await cluster();
    await north.enter('Ada');
    await post(north, { to: 'Ada', make: { COINS: 5 } });
    await collect(north);
    await store.database.query('DELETE FROM store_parcels');
    await expect(north.persistence.save()).rejects.toThrow('The store has lost a parcel');
  });

  test.each([
    ['is playing', () => {}],
    ['has come and gone', (south, ada) => south.leave(ada)],
  ])(
    'a claim lost in a failover fences its world at the next save, when the character %s elsewhere',
    async (_, then) => {
      const { north, start, store, totals } = await cluster();
      const south = await start('south');
      north.give(await north.enter('Ada'), 'coins', 5);
      await store.database.query('UPDATE store_characters SET holder = NULL');
      await then(south, await south.enter('Ada'));

      const error = await north.persistence.save().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(Fenced);
      expect(error.message).toContain('has lost the claim of the world north to ada');
      await south.persistence.save();
      expect((await totals())['TEST:COINS']).toBeUndefined();
    },
  );

  test('a key that one world has claimed waits in another for its outcome, or for that world to be gone', async () => {
    const { north, start, restart } = await cluster();
    const south = await start('south');
    const { signal } = new AbortController();
    for (const key of ['saved', 'lost', 'released'])
      expect(await north.persistence.claimKey(key, signal)).toBeUndefined();
    const [saved, lost, released] = ['saved', 'lost', 'released'].map((key) =>
      south.persistence.claimKey(key, signal),
    );

    north.game.submit({ kind: 'submit', name: 'grant', values: { coins: 1 }, key: 'saved' });
    north.tick();
    await north.persistence.save();
    expect(await saved).toEqual({ kind: 'done' });
    await north.persistence.releaseKey('released');
    expect(await released).toBeUndefined();
    await restart('north');
    expect(await lost).toBeUndefined();
  });
}
