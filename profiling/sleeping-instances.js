// `node --expose-gc profiling/sleeping-instances.js [COUNT]`: what kept instances of 40 things each cost asleep, over SQLite.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInstance, setTile } from '../dist/index.js';
import { openStore } from '../dist/store/open-store.js';
import { openWorld } from '../dist/store/open-world.js';
import { optionsFor, Rig } from './ours/rig.js';
import { seededRandom } from './workloads.js';
import { dungeonFiles } from './zones.js';

const HOUSES = Number(process.argv[2] ?? 10_000);
const [EACH_TICK, TICKS_PER_SAVE, SAMPLES, TICK_MS] = [50, 5, 500, 20];

const folder = mkdtempSync(join(tmpdir(), 'tickwright-sleeping-'));
const file = join(folder, 'world.db');
const store = await openStore(file);
const optionsWith = (seed) => {
  const options = optionsFor(dungeonFiles(48, seededRandom(seed)));
  return { ...options, rules: { ...options.rules, emptyInstanceMs: 1 }, name: 'bench', force: true };
};
let { persistence } = await openWorld(store, optionsWith(1));
const rig = new Rig({}, persistence.world);
const world = rig.world.public;

const megabytes = (bytes) => Number((bytes / 2 ** 20).toFixed(1));

function heapBytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function cpuMs(run, times = 1) {
  const before = process.cpuUsage();
  for (let time = 0; time < times; time++) await run(time);
  const { user, system } = process.cpuUsage(before);
  return Number(((user + system) / 1000 / times).toFixed(3));
}

/** Ticks as a server does through a reload, and gives the longest wait for a tick, by the clock. */
async function longestGapMs(options) {
  const running = new Rig({}, persistence.world);
  let [lastMs, longestMs, isHeld] = [performance.now(), 0, false];
  const noteTick = () => {
    longestMs = Math.max(longestMs, performance.now() - lastMs);
    lastMs = performance.now();
  };
  const ticker = setInterval(() => isHeld || [running.tick(), noteTick()], TICK_MS);
  const holdTicks = () => {
    isHeld = true;
  };
  await persistence.reload(options, { holdTicks });
  clearInterval(ticker);
  noteTick();
  return Math.round(longestMs);
}

const emptyTickMs = await cpuMs(() => rig.tick(), SAMPLES);
const emptyHeap = heapBytes();
for (let opened = 0; opened < HOUSES; ) {
  for (let count = 0; count < EACH_TICK; count++) {
    const house = createInstance(world, 'DUNGEON', { key: `house ${opened++}`, kept: true });
    setTile(world, house.entrance.into, 40, 40, 'wall');
  }
  rig.tick();
  if (world.tick % TICKS_PER_SAVE === 0) await persistence.save();
}
rig.tick();
await persistence.save();

console.table({
  asleep: rig.world.instances.sleeping.size,
  entities: rig.world.entities.count,
  heapMb: megabytes(heapBytes() - emptyHeap),
  storeMb: megabytes(statSync(file).size + statSync(`${file}-wal`).size),
  emptyTickMs,
  tickMs: await cpuMs(() => rig.tick(), SAMPLES),
  wakeMs: await cpuMs((house) => createInstance(world, 'DUNGEON', { key: `house ${house}` }), SAMPLES),
  sleepMs: (await cpuMs(() => rig.tick())) / SAMPLES,
  reloadUntouchedMs: await cpuMs(() => persistence.reload(optionsWith(1))),
  restartMs: await cpuMs(async () => {
    await persistence.close();
    ({ persistence } = await openWorld(store, optionsWith(1)));
  }),
  reloadEditedMs: await cpuMs(() => persistence.reload(optionsWith(2))),
  gapUntouchedMs: await longestGapMs(optionsWith(2)),
  gapEditedMs: await longestGapMs(optionsWith(3)),
});

await persistence.close();
await store.close();
rmSync(folder, { recursive: true });
