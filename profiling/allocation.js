// `node profiling/allocation.js [WORKLOAD]`: the bytes that a steady tick allocates for each player, and where.
import { Session } from 'node:inspector/promises';
import { basename } from 'node:path';
import { Argument } from 'commander';
import { script } from './options.js';
import { workloads } from './ours/index.js';

const [WARM_UP_TICKS, TICKS, PLACES_SHOWN] = [3000, 300, 15];

const command = script('node profiling/allocation.js', 'Samples what the tick allocates, garbage included.')
  .addArgument(new Argument('[workload]').choices(Object.keys(workloads)).default('walk-2k'))
  .option('--json', 'print the result as JSON')
  .parse();
const [workload] = command.processedArgs;
const { rig, prepare } = workloads[workload]();

function run(ticks) {
  for (let count = 0; count < ticks; count++) {
    prepare();
    rig.tick();
  }
}

/** Making the requests is the clients' work, so only what is under a tick counts. */
function addUp({ callFrame: { functionName, url }, selfSize, children }, isInTick, byPlace) {
  const counts = isInTick || functionName === 'tick';
  const place = `${functionName || 'anonymous'} ${basename(url)}`.trim();
  if (counts) byPlace.set(place, (byPlace.get(place) ?? 0) + selfSize / TICKS / rig.names.length);
  for (const child of children) addUp(child, counts, byPlace);
  return byPlace;
}

run(WARM_UP_TICKS);
const session = new Session();
session.connect();
await session.post('HeapProfiler.startSampling', {
  samplingInterval: 512,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
});
run(TICKS);
const { profile } = await session.post('HeapProfiler.stopSampling');

const all = [...addUp(profile.head, false, new Map())].sort(([, one], [, other]) => other - one);
const bytesPerPlayer = Math.round(all.reduce((sum, [, bytes]) => sum + bytes, 0));
const places = all
  .slice(0, PLACES_SHOWN)
  .map(([place, bytes]) => ({ place, bytes: Number(bytes.toFixed(1)) }));
if (command.opts().json) {
  console.log(JSON.stringify({ workload, bytesPerPlayer, places }, null, 2));
} else {
  console.table(places);
  console.log(`${workload} allocates ${bytesPerPlayer} bytes a player in a tick.`);
}
