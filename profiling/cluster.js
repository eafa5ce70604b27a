// What several worlds cost: the time of a hop, and PostgreSQL's load for a thousand players.
// It starts Debian's PostgreSQL and Redis and three worlds on loopback, and plays them over real sockets.
//
//   npm run build && node profiling/cluster.js [--players 1000] [--seconds 20] [--tick 200ms]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createJiti } from 'jiti';
import { connect } from '../dist/client/index.js';
import { watchDatabase } from './database-load.js';

const support = (name) => createJiti(import.meta.url).import(`../test/system/support/${name}.ts`);
const [{ startPostgres }, { startRedis }, { worldProcess }] = await Promise.all(
  ['postgres', 'redis', 'world-process'].map(support),
);

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '20' },
    tick: { type: 'string', default: '200ms' },
  },
});
const [PLAYERS, SECONDS] = [Number(values.players), Number(values.seconds)];
if (![PLAYERS, SECONDS].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('--players and --seconds take whole numbers above 0.');
  process.exit(2);
}
const SIDE = 1024;
const ACTION_EVERY_MS = 3000;
const HOPS_PER_SECOND = 5;

const anyBelow = (count) => Math.floor(Math.random() * count);
const anyOf = (all) => all[anyBelow(all.length)];

/** A field with starts all over it. Each character carries 27 things and a stack of coins. */
function writeGame(folder) {
  const starts = Array.from({ length: 1000 }, () => `${anyBelow(SIDE)},${anyBelow(SIDE)}`);
  const gems = Array.from({ length: 27 }, (_, index) => `GEM${index}`);
  const files = {
    // Hashing a thousand passwords would only make the wait longer.
    'game.js': `import { defineGame } from 'tickwright';
      export default defineGame({ hooks: { identify: (name) => ({ id: name, name }) } });`,
    'zones/field.map': `${'.'.repeat(SIDE)}\n`.repeat(SIDE),
    'zones/bench.wrj': [
      'Ref: BENCH\nZone: Benchmark',
      `Ref: FIELD\nName: Field\nExits:\nMap: field.map\nStart: ${starts.join(' ')}`,
      `Ref: HERO\nName: a hero\nPlayer:\nInventory: COINS ${gems.join(' ')}`,
      'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 1000',
      ...gems.map((ref) => `Ref: ${ref}\nName: a gem\nAliases: GEM`),
    ].join('\n%%\n'),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

async function logInAll(world) {
  const players = [];
  while (players.length < PLAYERS) {
    const names = Array.from(
      { length: Math.min(100, PLAYERS - players.length) },
      (_, at) => `p${players.length + at}`,
    );
    players.push(...(await Promise.all(names.map((name) => connect(world.url, { name, identity: name })))));
  }
  return players;
}

/** Two actions in three are walks. The third drops a coin and picks it up. */
async function act(me) {
  if (me.status !== 'playing') return;
  const near = (at) => Math.min(SIDE - 1, Math.max(0, at + anyBelow(21) - 10));
  if (anyBelow(3) > 0) await me.walk(near(me.location.x), near(me.location.y));
  else await me.command('drop 1 coins').then(() => me.command('get coins'));
}

function nextScene(me) {
  return new Promise((resolve, reject) => {
    me.on('ready', resolve);
    me.on('close', ({ text }) => reject(new Error(text)));
  });
}

/** From asking to the first scene of the next world. */
async function timeHop(me, worlds) {
  const startMs = performance.now();
  const arrived = nextScene(me);
  const { ok, reason } = await me.hop(anyOf(worlds.filter(({ name }) => name !== me.session.world)).name);
  if (!ok) throw new Error(`A hop was refused: ${reason}.`);
  await arrived;
  return performance.now() - startMs;
}

async function timeHops(players, worlds) {
  const hops = [];
  for (const me of players.slice(0, SECONDS * HOPS_PER_SECOND)) {
    hops.push(timeHop(me, worlds));
    await delay((1000 / HOPS_PER_SECOND) * 2 * Math.random());
  }
  return (await Promise.all(hops)).sort((one, other) => one - other);
}

/** As in an upgrade: from the signal until everyone has come back by themselves. */
async function timeRestart(world, players) {
  const startMs = performance.now();
  const returns = players.filter((me) => me.session.world === world.name).map(nextScene);
  const allBack = Promise.all(returns);
  await world.stop();
  await world.start();
  await allBack;
  const pauses = world.log.split('The world is paused').length - 1;
  const seconds = ((performance.now() - startMs) / 1000).toFixed(1);
  return `A restart had ${returns.length} players back in ${seconds} s. The world has paused ${pauses} times.`;
}

async function run(worlds, database) {
  const wait = () => delay(SECONDS * 1000);
  const load = { 'three empty worlds': await database.during(wait) };
  const players = await logInAll(worlds[0]);
  const timer = setInterval(() => {
    for (const me of players) if (Math.random() < 100 / ACTION_EVERY_MS) void act(me);
  }, 100);
  let hopsMs;
  let restart;
  try {
    await delay(ACTION_EVERY_MS);
    load[`and ${PLAYERS} players in one`] = await database.during(wait);
    load[`and ${HOPS_PER_SECOND} hops a second`] = await database.during(async () => {
      hopsMs = await timeHops(players, worlds);
    });
    restart = await timeRestart(worlds[0], players);
  } finally {
    clearInterval(timer);
    for (const me of players) me.close();
  }
  const at = (share) => Math.round(hopsMs[Math.ceil(hopsMs.length * share) - 1]);
  console.log('Each second:');
  console.table(load);
  console.log(
    `${hopsMs.length} hops at a tick of ${values.tick}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms.`,
  );
  console.log(restart);
  await Promise.all(worlds.map((world) => world.stop()));
  console.log(`An offline character is ${await database.characterBytes()} bytes.`);
  console.log(
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}, PostgreSQL ${database.version}.`,
  );
}

const endings = [];
try {
  const folder = mkdtempSync(join(tmpdir(), 'cluster-'));
  endings.push(() => rmSync(folder, { recursive: true }));
  writeGame(folder);
  const postgres = await startPostgres(['shared_preload_libraries=pg_stat_statements']);
  endings.push(postgres.remove);
  const redis = await startRedis();
  endings.push(redis.stop);
  const flags = ['--store', postgres.url, '--redis', redis.url, '--tick', values.tick];
  const worlds = await Promise.all(
    ['north', 'south', 'west'].map((name) => worldProcess(folder, name, flags)),
  );
  for (const world of worlds) endings.push(() => world.stop('SIGKILL'));
  await Promise.all(worlds.map((world) => world.start()));
  const database = await watchDatabase(postgres.url);
  endings.push(database.close);
  await run(worlds, database);
} finally {
  for (const end of endings.reverse()) await end();
}
