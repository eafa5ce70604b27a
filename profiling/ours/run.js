// `node profiling/ours/run.js WORKLOAD` prints Tickwright's row.
import { measure } from '../measure.js';
import { workloads } from './index.js';

const workload = process.argv[2];
const { rig, prepare, verify } = workloads[workload]();
const row = measure({
  workload,
  engine: 'tickwright',
  viewers: rig.names.length,
  prepare,
  tick: () => rig.tick(),
});
verify?.();
console.log(JSON.stringify({ ...row, peakMb: Math.round(process.resourceUsage().maxRSS / 1024) }));
