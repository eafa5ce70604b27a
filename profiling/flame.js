// `npm run flame -- WORKLOAD`: the flame graph of a benchmark's ticks.
import { Argument } from 'commander';
import { capture } from '../dist/cli/profile/captures.js';
import { writeProfile } from '../dist/cli/profile/write-profile.js';
import { TickTimings } from '../dist/server/instruments/tick-timings.js';
import { aTime, script } from './options.js';
import { workloads } from './ours/index.js';

const WARM_UP_MS = 2000;

const command = script('npm run flame --', 'Draws the flame graph of a benchmark workload.')
  .addArgument(new Argument('[workload]').choices(Object.keys(workloads)).default('walk-2k'))
  .option('--out <dir>', 'where to write (default: profile/WORKLOAD)')
  .option('--duration <time>', 'in ms, or such as 10s', aTime, 5000)
  .parse();
const [workload] = command.processedArgs;
const { out = `profile/${workload}`, duration } = command.opts();
const { rig, prepare } = workloads[workload]();

const timings = new TickTimings(performance);
const { game } = rig;
const untimedTick = game.tick.bind(game);
game.tick = () => {
  timings.begin(game);
  untimedTick(timings.lap);
  timings.end();
};

function runFor(ms) {
  for (const endMs = performance.now() + ms; performance.now() < endMs; ) {
    prepare();
    rig.tick();
  }
}

runFor(WARM_UP_MS);
await writeProfile(
  out,
  workload,
  capture(timings, () => runFor(duration)),
);
