import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFailed, onTestFinished, test } from 'vitest';
import { audit } from '../../src/store/audit.ts';
import { transferStore } from '../../src/store/backup/copy-store.ts';
import { openStore } from '../../src/store/open-store.ts';
import { connect, reading } from '../../src/store/sql/connect.ts';
import { parcelContract } from '../parcels/contract.ts';
import { gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { copyHouseAndParcel } from '../world/instances/copying.ts';
import { eventually, logIn, register } from './support/cluster.ts';
import { freePort } from './support/free-port.ts';
import { startPostgres } from './support/postgres.ts';
import { startRedis } from './support/redis.ts';
import { watchStore } from './support/watch-store.ts';

const PARCELS = 1000;
const AT_A_TIME = 25;
const RECEIVERS = ['Ada', 'Bram', 'Cleo', 'Dov'];

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([postgres?.remove(), redis?.stop()]));

async function run(url, ...statements) {
  const connection = await connect(url, 'read');
  try {
    return await connection.transaction('write', async (transaction) => {
      let rows;
      for (const sql of statements) rows = await transaction.query(sql);
      return rows;
    });
  } finally {
    await connection.close();
  }
}

describe('on PostgreSQL', () => {
  parcelContract(async () => {
    const url = await postgres.createDatabase();
    return { store: await openStore(url), connection: await connect(url, 'read') };
  });
});

test('a sleeping house and a waiting parcel go to PostgreSQL, and are backed up and restored there', () =>
  copyHouseAndParcel(() => postgres.createDatabase()));

test('a PostgreSQL store of format 1 is upgraded by the first start, once no older world is running', async () => {
  const [game, store] = [gameFolder(), await postgres.createDatabase()];
  copyFileSync('test/fixtures/format-1/demo.db', join(game.folder, 'demo.db'));
  await transferStore(join(game.folder, 'demo.db'), store);
  await run(
    store,
    'DROP TABLE store_parcels, store_keys, store_instances',
    'UPDATE store_format SET version = 1',
  );
  expect(await reading(store, audit)).toMatchObject({ violations: [], offlineCharacters: 1 });
  const start = (world) => serveFolder(game, { zones: resolve('zones'), schemas: undefined, store, world });

  await run(store, `UPDATE store_worlds SET heard_ms = ${Date.now()}, lease_ms = 600000`);
  await expect(start('other')).rejects.toThrow('an older Tickwright is running the world main');
  expect(await run(store, 'SELECT version FROM store_format')).toEqual([{ version: 1 }]);

  await run(store, 'UPDATE store_worlds SET lease_ms = 0');
  const ada = await logIn(await start('main'), 'Ada', { password: 'format one' });
  expect(ada.inventory()).toMatchObject([{ amount: 2 }, { name: 'an ash staff' }]);
  expect(await run(store, 'SELECT version FROM store_format')).toEqual([{ version: 2 }]);
  expect((await reading(store, audit)).violations).toEqual([]);
});

async function postWorld(folder, name, store) {
  const port = await freePort();
  const asked = new Map();
  const world = {
    name,
    url: `http://127.0.0.1:${port}`,
    log: '',
    child: undefined,
    exited: undefined,
    isUp: false,
    async start() {
      const options = { cwd: folder, silent: true, execArgv: [] };
      const child = fork(
        resolve('test/system/support/post-world.js'),
        [name, port, store, redis.url],
        options,
      );
      child.stderr.on('data', (text) => (world.log += text));
      child.on('message', ({ number, answer }) => asked.get(number)?.(answer));
      Object.assign(world, { child, exited: once(child, 'exit').then(([status]) => status) });
      world.isUp = await Promise.race([
        once(child, 'message').then(() => true),
        world.exited.then(() => false),
      ]);
      expect(world.isUp, world.log).toBe(true);
    },
    signal(signal) {
      world.isUp = false;
      world.child.kill(signal);
    },
    /** Like a webhook's sender, it gives up on a slow answer. */
    submit(values) {
      const answered = new Promise((resolve) => asked.set(values.number, resolve));
      world.child.send(values, () => {});
      return Promise.race([answered, delay(1000)]);
    },
    /** Spares the test ten seconds. */
    endLease: () => run(store, `UPDATE store_worlds SET heard_ms = 0 WHERE name = '${name}'`),
  };
  onTestFinished(() => world.signal('SIGKILL'));
  onTestFailed(() => console.error(world.log));
  await world.start();
  return world;
}

test('1,000 parcels each arrive once, while worlds are killed, fenced and restarted and the receivers hop', async () => {
  const { folder } = gameFolder({
    'zones/test.wrj': zoneOf('Ref: HALL\nName: Hall\nStart:\nExits:\n%%\nRef: NOTE\nName: a note'),
    'schemas/messages/pay.yaml':
      'name: pay\nkind: input\nfields:\n  to: { type: text }\n  number: { type: u16 }',
    'schemas/messages/note.yaml': 'name: note\nkind: input\nfields:\n  number: { type: u16 }',
  });
  const store = await postgres.createDatabase();
  const worlds = await Promise.all(['north', 'south'].map((name) => postWorld(folder, name, store)));
  const [north, south] = worlds;
  const anyUp = (turn) => (worlds[turn % 2].isUp ? worlds[turn % 2] : worlds[(turn + 1) % 2]);
  for (const name of RECEIVERS) await (await register(north, name)).logout();
  const watch = await watchStore(store);
  const progress = { paid: 0, allowed: 0, hops: 0, isOver: false };
  onTestFinished(() => void Object.assign(progress, { isOver: true }));

  async function pay(first) {
    for (let number = first, turn = first; number < PARCELS && !progress.isOver; turn++) {
      const values = { to: RECEIVERS[number % RECEIVERS.length], number };
      const answer = number < progress.allowed ? await anyUp(turn).submit(values) : await delay(20);
      if (answer?.kind !== 'done') continue;
      progress.paid++;
      number += AT_A_TIME;
    }
  }
  async function roam(name, turn) {
    while (!progress.isOver) {
      const me = await Promise.race([logIn(anyUp(turn++), name, { reconnectMs: 0 }), delay(3000)]).catch(
        () => {},
      );
      await delay(200);
      while (me?.status === 'playing' && !progress.isOver) {
        const reply = await Promise.race([
          me.hop(me.session.world === 'north' ? 'south' : 'north'),
          delay(2000),
        ]);
        if (!reply) break;
        progress.hops += Number(reply.ok);
        await delay(400);
      }
      me?.close();
    }
  }
  const busy = [...Array.from({ length: AT_A_TIME }, (_, first) => pay(first)), ...RECEIVERS.map(roam)];
  /** Each fault strikes with more still being sent. */
  async function reach(count) {
    progress.allowed = count + 100;
    await eventually(() => expect(progress.paid).toBeGreaterThanOrEqual(count));
  }
  async function kill(world) {
    world.signal('SIGKILL');
    await world.exited;
    await world.endLease();
    await world.start();
  }

  await reach(150);
  await kill(north);
  await reach(350);
  await register(south, 'Sleeper', { reconnectMs: 0 });
  await reach(500);
  south.signal('SIGSTOP');
  await eventually(() => south.endLease().then(() => logIn(north, 'Sleeper')));
  south.signal('SIGCONT');
  expect([await south.exited, south.log]).toEqual([1, expect.stringContaining('has been fenced')]);
  await south.start();
  await reach(700);
  north.signal('SIGTERM');
  expect(await north.exited).toBe(0);
  await north.start();
  await reach(880);
  await kill(south);
  await reach(PARCELS);
  progress.isOver = true;
  await Promise.all(busy);

  const receivers = [];
  for (const name of RECEIVERS)
    receivers.push(await eventually(() => Promise.any(worlds.map((world) => logIn(world, name)))));
  await eventually(async () => expect((await reading(store, audit)).parcels).toBe(0));
  for (const [index, me] of receivers.entries()) {
    const owed = Array.from({ length: PARCELS / RECEIVERS.length }, (_, at) => at * RECEIVERS.length + index);
    const numbers = () =>
      me
        .inventory()
        .map(({ name }) => Number(name))
        .sort((one, other) => one - other);
    await eventually(() => expect(numbers()).toEqual(owed));
  }
  const { audits, seizures } = await watch.finish();
  expect([audits.flatMap(({ violations }) => violations), seizures]).toEqual([[], []]);
  expect((await reading(store, audit)).totals['TEST:NOTE']).toBe(PARCELS);
  expect(audits.some(({ parcels }) => parcels > 0)).toBe(true);
  expect(progress.hops).toBeGreaterThan(RECEIVERS.length);
});
