// `node --expose-gc profiling/instance-churn.js`: memory and the store's size while 100,000 instances open and close.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeInstance, createInstance, displace, setTile } from '../dist/index.js';
import { openStore } from '../dist/store/open-store.js';
import { openWorld } from '../dist/store/open-world.js';
import { optionsFor, Rig } from './ours/rig.js';
import { seededRandom } from './workloads.js';
import { dungeonFiles } from './zones.js';

const [INSTANCES, OPEN_AT_ONCE, EACH_TICK, TICKS_PER_SAVE, ROW_EVERY] = [100_000, 200, 20, 5, 10_000];

const folder = mkdtempSync(join(tmpdir(), 'tickwright-churn-'));
const file = join(folder, 'world.db');
const store = await openStore(file);
const { persistence } = await openWorld(store, {
  ...optionsFor(dungeonFiles(48, seededRandom(1))),
  name: 'bench',
});
const rig = new Rig({}, persistence.world);
const world = rig.world.public;
rig.logIn(EACH_TICK, () => undefined);

const megabytes = (bytes) => Number((bytes / 2 ** 20).toFixed(1));
const [open, rows] = [[], []];
for (let opened = 0; opened < INSTANCES; ) {
  for (let player = 0; player < EACH_TICK; player++) {
    const instance = createInstance(world, 'DUNGEON', { key: `run ${opened++}` });
    displace(world, rig.entityOf(player), instance.entrance);
    setTile(world, instance.entrance.into, 40, 40, 'wall');
    if (open.push(instance) > OPEN_AT_ONCE) closeInstance(world, open.shift());
  }
  rig.tick();
  if (world.tick % TICKS_PER_SAVE === 0) await persistence.save();
  if (opened % ROW_EVERY !== 0) continue;
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  const storeBytes = statSync(file).size + statSync(`${file}-wal`).size;
  rows.push({
    opened,
    heapMb: megabytes(heapUsed),
    residentMb: megabytes(rss),
    storeMb: megabytes(storeBytes),
  });
}
console.table(rows);

await persistence.close();
await store.close();
rmSync(folder, { recursive: true });
