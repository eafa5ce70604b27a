import { afterAll, beforeAll, expect, onTestFailed, onTestFinished, vi } from 'vitest';
import { connect } from '../../../src/client/index.ts';
import { gameFolder, zoneOf } from '../../server/sockets.ts';
import { faultyProxy } from './faulty-proxy.ts';
import { startPostgres } from './postgres.ts';
import { startRedis } from './redis.ts';
import { tickwright, worldProcess } from './world-process.ts';

export const password = 'correct horse';

/** Each world places coins, a gem and a bag with another, which may go anywhere, and a crown, which is its own. */
const MARKET = `
      Ref: MARKET
     Name: Market
Inventory: COINS GEM BAG CROWN
    Exits:
    Start:
%%
      Ref: COINS
     Name: some coins
  Aliases: COINS COIN
   Amount: 1000
%%
      Ref: GEM
     Name: a gem
  Aliases: GEM
%%
      Ref: BAG
     Name: a bag
  Aliases: BAG
Inventory: GEM
%%
      Ref: CROWN
     Name: the crown
  Aliases: CROWN
    Reset: AFTER→1s
`;

const marketFolder = () => gameFolder({ 'zones/test.wrj': zoneOf(MARKET) }).folder;

export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 50 });

export const unitsOf = (things, ref: string) =>
  things.filter(({ key }) => key === `TEST:${ref}`).reduce((sum, { amount }) => sum + amount, 0);

/** A client that keeps the `lines` that it was shown, and whose `closed` gives the reason that it ended. */
export async function logIn(world, name: string, options = {}) {
  const lines: string[] = [];
  const prepare = (client) => client.on('line', (line) => lines.push(line));
  const me = await connect(world.url, { name, password, prepare, ...options });
  onTestFinished(() => void me.close());
  const closed = new Promise((resolve) => me.on('close', ({ reason }) => resolve(reason)));
  return Object.assign(me, { lines, closed });
}

export const register = (world, name: string, options = {}) =>
  logIn(world, name, { register: true, ...options });

export async function hop(me, world) {
  expect(await me.hop(world.name)).toMatchObject({ ok: true });
  await eventually(() => expect([me.status, me.session.world]).toEqual(['playing', world.name]));
}

/** Starts PostgreSQL and Redis for a test file, and gives a function that makes three worlds on a new database. */
export function useCluster() {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    await Promise.all([
      startPostgres().then((started) => (postgres = started)),
      startRedis().then((started) => (redis = started)),
    ]);
  });
  afterAll(() => Promise.all([postgres?.remove(), redis?.stop()]));

  return async ({ isStarted = true } = {}) => {
    const folder = marketFolder();
    const store = await postgres.createDatabase();
    const [toPostgres, toRedis] = await Promise.all([faultyProxy(postgres.port), faultyProxy(redis.port)]);
    const flags = ['--store', toPostgres.via(store), '--redis', toRedis.via(redis.url), '--tick', '50ms'];
    const worlds = await Promise.all(
      ['north', 'south', 'west'].map((name) => worldProcess(folder, name, flags)),
    );
    onTestFailed(() => console.error(worlds.map(({ name, log }) => `${name}:\n${log}`).join('\n')));
    onTestFinished(async () => {
      await Promise.all(worlds.map((world) => world.stop('SIGKILL')));
      toPostgres.close();
      toRedis.close();
    });
    if (isStarted) await Promise.all(worlds.map((world) => world.start()));

    const run = (...args: string[]) => tickwright(folder, ...args);
    async function audit(where = store) {
      const { status, out, err } = await run('audit', '--json', '--store', where);
      expect({ status, err }, out).toEqual({ status: 0, err: '' });
      return JSON.parse(out);
    }
    const [north, south, west] = worlds;
    return { postgres, redis, toPostgres, toRedis, folder, store, worlds, north, south, west, run, audit };
  };
}
