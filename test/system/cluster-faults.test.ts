import { expect, onTestFinished, test } from 'vitest';
import { eventually, logIn, register, unitsOf, useCluster } from './support/cluster.ts';
import { Traders } from './support/traders.ts';
import { watchStore } from './support/watch-store.ts';

const startCluster = useCluster();

const PLACED = { 'TEST:COINS': 3000, 'TEST:GEM': 6, 'TEST:BAG': 3 };
const PAIRS = [
  ['Ada', 'Bram'],
  ['Cleo', 'Dov'],
  ['Edda', 'Finn'],
  ['Gus', 'Hana'],
];
const COMMITS = {
  save: 'UPDATE store_worlds SET sequence',
  logout: 'INSERT INTO store_characters (name, body',
  claim: 'INSERT INTO store_characters (name, holder) ',
  arrival: 'INSERT INTO store_characters (name, holder, id)',
  ticket: 'UPDATE accounts SET ticket_hash',
  session: 'UPDATE accounts SET token_hash = $1',
};

/** A logout is answered only once its tick is saved, and with it all that came before. */
async function saveNow(world, name) {
  expect((await (await register(world, name)).logout()).ok).toBe(true);
}

test('whatever fails while players trade, drop and hop, every unit is there once and every character in one place', async () => {
  const { postgres, redis, toPostgres, store, worlds, north, south, west, audit } = await startCluster();
  await Promise.all(PAIRS.flat().map((name) => saveNow(north, name)));
  const sleeper = await register(south, 'Sleeper', { reconnectMs: 0 });
  await sleeper.command('get 7 coins');
  await sleeper.command('get crown');
  await saveNow(south, 'Saver');
  const watch = await watchStore(store);
  const traders = new Traders(worlds, PAIRS);
  onTestFinished(() => traders.stop());
  await traders.carryOn();

  await north.stop('SIGKILL');
  await north.start();
  await traders.carryOn();

  south.signal('SIGSTOP');
  await expect(logIn(west, 'Sleeper')).rejects.toMatchObject({ reason: 'elsewhere' });
  const lateDrop = sleeper.command('drop 7 coins');
  const freed = await eventually(() => logIn(west, 'Sleeper'));
  expect(freed.inventory()).toMatchObject([{ key: 'TEST:COINS', amount: 7 }]);
  south.signal('SIGCONT');
  expect(await south.exited).toBe(1);
  expect(south.log).toContain('has been fenced');
  await lateDrop;
  await south.start();
  await traders.carryOn();

  await postgres.restart();
  await traders.carryOn();

  for (const statement of Object.values(COMMITS)) toPostgres.loseAnswerTo(statement);
  await eventually(() => expect(toPostgres.awaited()).toEqual([]));
  await traders.carryOn();

  await redis.restart();
  await traders.carryOn();

  await traders.stop();
  // Each crown is in its own world, once nobody carries it.
  await eventually(async () => expect((await audit()).totals['TEST:CROWN']).toBe(3));
  expect(await Promise.all(worlds.map((world) => world.stop()))).toEqual([0, 0, 0]);
  expect(await audit()).toMatchObject({ violations: [], totals: PLACED, offlineCharacters: 10 });
  const { audits, seizures } = await watch.finish();
  expect(audits.length).toBeGreaterThan(50);
  for (const found of audits) expect(found).toMatchObject({ violations: [], totals: PLACED });
  expect([seizures, traders.mismatches]).toEqual([[], 0]);
});

test("a dead world's characters go free as of its last save, and its unique things stay behind", async () => {
  const { north, south, audit } = await startCluster();
  const [ada, bram] = await Promise.all(
    ['Ada', 'Bram'].map((name) => register(north, name, { reconnectMs: 0 })),
  );
  await ada.command('get crown');
  await ada.command('get 5 coins');
  await bram.command('get gem');
  await saveNow(north, 'Saver');
  await north.stop('SIGKILL');

  const freed = await eventually(() => logIn(south, 'Ada'));
  expect(freed.inventory()).toMatchObject([{ key: 'TEST:COINS', amount: 5 }]);
  expect((await logIn(south, 'Bram')).inventory()).toMatchObject([{ key: 'TEST:GEM' }]);
  await eventually(async () => {
    await freed.listWorlds();
    expect(freed.worlds.map(({ name }) => name)).toEqual(['south', 'west']);
  });
  expect((await freed.hop('north')).reason).toBe('no-such-world');

  await north.start();
  const cleo = await register(north, 'Cleo');
  await eventually(() => expect(unitsOf(cleo.things(), 'CROWN')).toBe(1));
  expect(unitsOf(cleo.things(), 'COINS')).toBe(995);
  expect((await audit()).totals).toMatchObject(PLACED);
});

test('worlds pause while PostgreSQL is away for longer than a lease, and go on with nobody fenced and nothing lost', async () => {
  const { postgres, worlds, north, south, audit } = await startCluster();
  const players = await Promise.all(worlds.map((world) => register(world, `In-${world.name}`)));
  for (const me of players) await me.command('get 1 coin');
  await postgres.stop();
  const leasesEndMs = performance.now() + 11_000;
  for (const me of players) await eventually(() => expect(me.lines.join()).toContain('The world is paused'));
  const waiting = players.map((me) => me.command('get 2 coins'));
  await expect(register(north, 'Late')).rejects.toMatchObject({ reason: 'unavailable' });
  await eventually(() => expect(performance.now()).toBeGreaterThan(leasesEndMs));
  expect(players.map((me) => unitsOf(me.inventory(), 'COINS'))).toEqual([1, 1, 1]);

  // South is the last to come back, and north is asked for its character meanwhile.
  south.signal('SIGSTOP');
  await postgres.start();
  await waiting[0];
  await expect(logIn(north, 'In-south')).rejects.toMatchObject({ reason: 'elsewhere' });
  south.signal('SIGCONT');

  expect(await Promise.all(waiting)).toMatchObject([{ ok: true }, { ok: true }, { ok: true }]);
  for (const me of players) expect((await me.logout()).ok).toBe(true);
  for (const { name } of worlds)
    expect(unitsOf((await logIn(north, `In-${name}`)).inventory(), 'COINS')).toBe(3);
  expect((await audit()).totals).toMatchObject(PLACED);
});

test('a world stops, and spoils nothing, if PostgreSQL comes back without its newest saves', async () => {
  const { postgres, north, audit } = await startCluster();
  const ada = await register(north, 'Ada', { reconnectMs: 0 });
  await ada.command('get 5 coins');
  await saveNow(north, 'Saver');
  const failOver = await postgres.leaveStandbyBehind();
  await ada.command('get 100 coins');
  await saveNow(north, 'Forgotten');
  await failOver();

  await eventually(() => expect(north.log).toContain('The world has stopped'));
  expect(await north.exited).toBe(1);
  expect(await audit()).toMatchObject({ violations: [], totals: PLACED });
});
