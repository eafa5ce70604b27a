// How long a reload holds the tick: `node profiling/reload-times.js [offline characters] [slow reloads]`, after a build.
// It serves the demo from a SQLite file with a tick of 5 ms, and finds the longest wait for a tick from the asking of
// each reload until a second after its answer. It does so by the clock, and by the CPU time of the tick's thread,
// which needs Linux and is steadier than the wall clock. It exits with 1 if offline characters more than double either.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../dist/client/index.js';
import { contentsOf, defineGame, serve, setValues, spawn } from '../dist/index.js';
import { openStore } from '../dist/store/open-store.js';

const [OFFLINE = 100_000, RELOADS = 3] = process.argv.slice(2).map(Number);
const KIT = ['STAFF', 'SWORD', 'SHIELD', 'HELMET', 'CAP', 'LANTERN', 'BOOTS'];
const PACK_SIZE = 28;
/** Of those that take no time to be answered. */
const QUICK_RELOADS = 5;
const AFTERMATH_MS = 1000;

const folder = mkdtempSync(join(tmpdir(), 'reload-times-'));
const [zones, schemas] = ['zones', 'schemas'].map((name) => join(folder, name));
let lastTick = { ms: 0, cpuMs: 0 };
let longest = { ms: 0, cpuMs: 0 };

function threadCpuMs() {
  return Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;
}

const game = defineGame({
  systems: [
    function timeTicks() {
      const now = { ms: performance.now(), cpuMs: threadCpuMs() };
      for (const name in now) longest[name] = Math.max(longest[name], now[name] - lastTick[name]);
      lastTick = now;
    },
  ],
  hooks: {
    events: {
      login(world, { actor }) {
        for (let held = contentsOf(world, actor).length; held < PACK_SIZE; held++)
          spawn(world, KIT[held % KIT.length], { into: actor });
        setValues(world, actor, world.components.Fame, { points: 300 });
      },
    },
  },
});

function writeFame(type) {
  writeFileSync(join(schemas, 'components/fame.yaml'), `name: Fame\nfields:\n  points: { type: ${type} }\n`);
}

function editDescription() {
  const file = join(zones, 'village.wrj');
  writeFileSync(file, readFileSync(file, 'utf8').replace('nest in his ', 'nest in his old '));
}

function start(store) {
  const rules = { tickMs: 5 };
  return serve({ zones, schemas, game, store, rules, port: 0, logLevel: 'silent', stateFolder: folder });
}

/** One character logs in and out, and the rest are copies of its row. */
async function fill(file, characters) {
  const server = await start(file);
  await (await connect(server.url, { name: 'Ada', password: 'password1', register: true })).logout();
  await server.stop();
  const store = await openStore(file);
  await store.database.query(
    `WITH RECURSIVE copies (number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM copies WHERE number < $1)
     INSERT INTO store_characters (name, edition, body)
     SELECT 'copy' || number, edition, body FROM copies, store_characters WHERE name = 'ada'`,
    [characters],
  );
  await store.close();
}

/** A server of its own for each reload, so that none waits for the last one's characters to be rewritten. */
async function timeReload(original, edit) {
  const run = mkdtempSync(join(folder, 'run-'));
  cpSync(original, run, { recursive: true });
  cpSync('zones', zones, { recursive: true });
  writeFame('u16');
  const server = await start(join(run, 'world.db'));
  await setTimeout(AFTERMATH_MS);
  edit();
  longest = { ms: 0, cpuMs: 0 };
  const askedMs = performance.now();
  const isRefused = await server.reload().then(
    () => false,
    (error) => (error.message.includes('would lose') ? true : Promise.reject(error)),
  );
  const answerMs = performance.now() - askedMs;
  await setTimeout(AFTERMATH_MS);
  const { ms: heldMs, cpuMs: heldCpuMs } = longest;
  await server.stop();
  rmSync(run, { recursive: true });
  return { heldMs, heldCpuMs, answerMs, isRefused };
}

async function medianOf(original, edit, reloads) {
  const runs = [];
  while (runs.length < reloads) runs.push(await timeReload(original, edit));
  const median = (name) => Math.round(runs.map((run) => run[name]).sort((a, b) => a - b)[reloads >> 1]);
  return {
    heldMs: median('heldMs'),
    heldCpuMs: median('heldCpuMs'),
    answerMs: median('answerMs'),
    isRefused: runs[0].isRefused,
  };
}

const edits = [
  ['a description', editDescription, QUICK_RELOADS],
  ['u16 to i16', () => writeFame('i16'), RELOADS],
  ['u16 to u8, which loses', () => writeFame('u8'), 1],
];

try {
  const [empty, full] = ['empty', 'full'].map((name) => join(folder, name));
  for (const each of [empty, full, join(schemas, 'components')]) mkdirSync(each, { recursive: true });
  cpSync('zones', zones, { recursive: true });
  writeFame('u16');
  await (await start(join(empty, 'world.db'))).stop();
  await fill(join(full, 'world.db'), OFFLINE);

  const rows = [];
  for (const [edit, apply, reloads] of edits) {
    const none = await medianOf(empty, apply, QUICK_RELOADS);
    const many = await medianOf(full, apply, reloads);
    rows.push({ edit, offline: 0, ...none }, { edit, offline: OFFLINE, ...many });
    const isSlow = many.heldMs > 2 * none.heldMs || many.heldCpuMs > 2 * none.heldCpuMs;
    if (isSlow || many.isRefused !== edit.endsWith('loses')) process.exitCode = 1;
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true });
}
