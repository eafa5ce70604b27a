// `node profiling/saving.js`: walk-2k's time on the tick's thread, with a save to SQLite after every fifth tick.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../dist/store/open-store.js';
import { openWorld } from '../dist/store/open-world.js';
import { percentile } from './measure.js';
import { optionsFor } from './ours/rig.js';
import { walking } from './ours/walking.js';
import { Play } from './workloads.js';
import { fieldFiles } from './zones.js';

const [WARM_UP_TICKS, TICKS, TICKS_PER_SAVE] = [1000, 2000, 5];

const folder = mkdtempSync(join(tmpdir(), 'tickwright-saving-'));
const store = await openStore(join(folder, 'world.db'));
const { persistence } = await openWorld(store, {
  ...optionsFor(fieldFiles(new Play('walk-2k'))),
  name: 'bench',
});
const { rig, prepare } = walking('walk-2k', {}, persistence.world);

const times = [];
for (let tick = 1; tick <= WARM_UP_TICKS + TICKS; tick++) {
  prepare();
  const startMs = performance.now();
  rig.tick();
  const saved = tick % TICKS_PER_SAVE === 0 && persistence.save();
  if (tick > WARM_UP_TICKS) times.push(performance.now() - startMs);
  await saved;
}
times.sort((one, other) => one - other);
console.log(`Median ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms.`);

await persistence.close();
await store.close();
rmSync(folder, { recursive: true });
