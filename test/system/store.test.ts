import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createConnection, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { resolve as absolute, join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../src/store/open-store.ts';
import { connect, reading } from '../../src/store/sql/connect.ts';
import { storeContract, zone } from '../store/contract.ts';
import { Host, soundTotals } from '../store/host.ts';
import { startPostgres } from './support/postgres.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
const folder = mkdtempSync(join(tmpdir(), 'store-'));

beforeAll(async () => {
  postgres = await startPostgres();
});

afterAll(async () => {
  await postgres.remove();
  rmSync(folder, { recursive: true });
});

async function served(address: string, name = 'main') {
  const store = await openStore(address);
  onTestFinished(() => store.close());
  return { store, host: await Host.open(store, { zone, name, leaseMs: 5000 }) };
}

function tickwright(...args: string[]) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile('node', [absolute('dist/cli/main.js'), ...args], { cwd: folder }, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

describe('on PostgreSQL', () => {
  storeContract(async () => {
    const url = await postgres.createDatabase();
    return { store: await openStore(url), connection: await connect(url, 'read') };
  });
});

test('worlds that start together on an empty database get ids of their own', async () => {
  const url = await postgres.createDatabase();
  const worlds = await Promise.all(['north', 'south', 'west'].map((name) => served(url, name)));
  expect(worlds.map(({ host }) => Math.floor(host.world.entities.nextId / 2 ** 40)).sort()).toEqual([
    0, 1, 2,
  ]);
  expect((await reading(url, soundTotals))['TEST:COINS']).toBe(30);
});

test('while PostgreSQL is away saves wait and claims fail, and then all goes on with nothing lost', async () => {
  const url = await postgres.createDatabase();
  const { host } = await served(url);
  const ada = await host.enter('Ada');
  await postgres.stop();
  ada.does('get 3 coins');
  const saved = host.leave(ada);
  await vi.waitFor(() => expect(host.persistence.trouble).toBeDefined(), 10_000);
  await expect(host.persistence.claim('Bram')).rejects.toThrow();

  await postgres.start();
  await saved;
  await host.persistence.save();
  expect((await host.enter('Ada')).carrying('coins')).toBe(3);
  expect(await host.persistence.claim('Bram')).toMatchObject({ kind: 'claimed' });
  expect((await reading(url, soundTotals))['TEST:COINS']).toBe(10);
});

test('a commit whose answer never arrives is applied once', async () => {
  const url = await postgres.createDatabase();
  let answersToLose = 0;
  const proxy = createServer((client) => {
    const server = createConnection(postgres.port, '127.0.0.1');
    client.pipe(server);
    server.on('data', (bytes) =>
      bytes.includes('COMMIT\0') && answersToLose-- > 0 ? client.destroy() : client.write(bytes),
    );
    client.on('close', () => server.destroy()).on('error', () => {});
    server.on('close', () => client.destroy()).on('error', () => {});
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  const { host } = await served(url.replace(`${postgres.port}`, `${(proxy.address() as AddressInfo).port}`));
  const ada = await host.enter('Ada');

  host.give(ada, 'coins', 5);
  answersToLose = 2;
  await host.leave(ada);
  expect(answersToLose).toBeLessThan(0);
  expect((await reading(url, soundTotals))['TEST:COINS']).toBe(15);
});

test('a world moves from SQLite to PostgreSQL, and is audited and backed up there while it runs', async () => {
  const [file, backup, url] = [
    join(folder, 'world.sqlite'),
    join(folder, 'backup.sqlite'),
    await postgres.createDatabase(),
  ];
  const first = await served(file);
  (await first.host.enter('Ada')).does('get 3 coins');
  await first.host.persistence.save();
  await first.store.database.query(
    "INSERT INTO accounts (account, name, muted_until_ms) VALUES ('ada', 'Ada', $1)",
    [2 ** 41],
  );
  expect(await tickwright('transfer', url, '--store', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another server'),
  });
  await first.store.close();

  expect(await tickwright('transfer', url, '--store', file)).toMatchObject({ status: 0 });
  expect(await tickwright('transfer', url, '--store', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already holds'),
  });
  const { host, store } = await served(url);
  expect((await host.enter('Ada')).carrying('coins')).toBe(3);
  await host.persistence.save();
  expect(await tickwright('backup', backup, '--store', url)).toMatchObject({ status: 0 });

  for (const address of [file, url, backup]) {
    const { status, stdout } = await tickwright('audit', '--json', '--store', address);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      { violations: [], totals: { 'TEST:COINS': 10, 'TEST:CROWN': 1 } },
    ]);
  }
  const accounts = await (await served(backup)).store.database.query(
    'SELECT name, muted_until_ms FROM accounts',
  );
  expect(accounts).toEqual([{ name: 'Ada', muted_until_ms: 2 ** 41 }]);
  await store.database.query("UPDATE store_ledger SET units = 11 WHERE record = 'TEST:COINS'");
  expect(await tickwright('audit', '--store', url)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('TEST:COINS has 1 unit too few'),
  });
});

test('a backup is restored into PostgreSQL once no world runs, which fences a silent one and keeps what was there', async () => {
  const [backup, url] = [join(folder, 'monday.sqlite'), await postgres.createDatabase()];
  const { host, store } = await served(url);
  await tickwright('backup', backup, '--store', url);
  host.give(await host.enter('Ada'), 'coins', 5);
  await host.persistence.save();
  await store.database.query('UPDATE store_worlds SET lease_ms = 600000');
  expect(await tickwright('restore', backup, '--store', url)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('A server is using'),
  });

  await store.database.query('UPDATE store_worlds SET heard_ms = 0');
  const { status, stdout } = await tickwright('restore', backup, '--store', url);
  const [kept] = readdirSync(folder).filter((name) => name.startsWith('replaced-'));
  expect([status, stdout]).toEqual([0, expect.stringContaining(kept)]);
  await expect(host.persistence.heartbeat('')).rejects.toThrow('fenced');
  expect((await reading(url, soundTotals))['TEST:COINS']).toBe(10);
  expect((await reading(join(folder, kept), soundTotals))['TEST:COINS']).toBe(15);
  expect((await (await served(url)).host.enter('Ada')).carrying('coins')).toBe(0);

  const empty = await postgres.createDatabase();
  expect(await tickwright('restore', backup, '--store', empty)).toMatchObject({ status: 0 });
  expect((await reading(empty, soundTotals))['TEST:COINS']).toBe(10);
});

test("a database with a newer store or another program's accounts is refused, without showing its password", async () => {
  const [newer, foreign] = [await postgres.createDatabase(), await postgres.createDatabase()];
  await (await served(newer)).store.database.query('UPDATE store_format SET version = 3');
  const client = new pg.Client(foreign);
  await client.connect();
  await client.query('CREATE TABLE accounts (iban TEXT)');
  await client.end();

  await expect(openStore(newer)).rejects.toThrow('from a newer Tickwright');
  await expect(openStore(foreign)).rejects.toThrow("another program's tables");
  const { status, stderr } = await tickwright('audit', '--store', `${newer}x`.replace('@', ':secret@'));
  expect([status, stderr.includes('does not exist'), stderr.includes('secret')]).toEqual([1, true, false]);
});

test('check --store shows what an edit would do to a running world, and fails if it would lose anything', async () => {
  const [file, zones] = [join(folder, 'checked.sqlite'), join(folder, 'zones')];
  await served(file);
  mkdirSync(zones);
  const check = (edited: string, ...flags: string[]) => {
    writeFileSync(join(zones, 'test.wrj'), `Ref: TEST\nZone: Test\n%%\n${edited}`);
    return tickwright('check', '--zones', zones, '--store', file, ...flags);
  };
  expect(await check(zone)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No saved thing would change'),
  });
  expect(JSON.parse((await check(zone.replace(' CROWN CHEST', ' CHEST'), '--json')).stdout).store).toEqual({
    changes: ['1 thing: TEST:CROWN leaves the world.'],
    costs: [],
    losses: [],
    rebalance: expect.objectContaining({ rows: [] }),
  });

  const { host } = await served(join(folder, 'carried.sqlite'));
  (await host.enter('Ada')).does('get 3 coins');
  await host.persistence.save();
  expect(
    await check(zone.replace('Amount: 10', ''), '--store', join(folder, 'carried.sqlite')),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('TEST:COINS is a stack of several'),
  });
});
