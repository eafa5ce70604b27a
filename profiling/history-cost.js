// What item history adds to a workload that is saved to SQLite after every fifth tick, in CPU time. History is on for every
// other save of one world, since two processes differ by more than it costs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Option } from 'commander';
import { openStore } from '../dist/store/open-store.js';
import { openWorld } from '../dist/store/open-world.js';
import { percentile } from './measure.js';
import { aCount, script } from './options.js';
import { optionsFor } from './ours/rig.js';
import { town } from './ours/town.js';
import { walking } from './ours/walking.js';
import { Town } from './town.js';
import { Play } from './workloads.js';
import { fieldFiles } from './zones.js';

const [WARM_UP_SAVES, TICKS_PER_SAVE] = [200, 5];

const workloads = {
  'walk-2k': { files: () => fieldFiles(new Play('walk-2k')), seat: (world) => walking('walk-2k', {}, world) },
  'town-2k': { files: () => fieldFiles(new Town()), seat: town },
};

const { workload, saves } = script('node profiling/history-cost.js', "Measures item history's cost.")
  .addOption(new Option('--workload <name>').choices(Object.keys(workloads)).default('walk-2k'))
  .option('--saves <n>', 'how many to measure', aCount, 1024)
  .parse()
  .opts();

const folder = mkdtempSync(join(tmpdir(), 'tickwright-history-'));
const store = await openStore(join(folder, 'world.db'));
const { persistence } = await openWorld(store, { ...optionsFor(workloads[workload].files()), name: 'bench' });
const { rig, prepare } = workloads[workload].seat(persistence.world);

function msSince(before) {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function playOneSave() {
  const spent = { tick: 0, all: 0, changes: 0 };
  for (let tick = 1; tick <= TICKS_PER_SAVE; tick++) {
    prepare();
    const before = process.cpuUsage();
    rig.tick();
    spent.changes += rig.world.history.changes.length;
    persistence.noteDepartures([]);
    const saved = tick === TICKS_PER_SAVE && persistence.save();
    spent.tick += msSince(before);
    await saved;
    spent.all += msSince(before);
  }
  return spent;
}

function summary(rounds, part) {
  const perTick = rounds.map((round) => round[part] / TICKS_PER_SAVE).sort((one, other) => one - other);
  return {
    median: percentile(perTick, 0.5),
    mean: perTick.reduce((sum, each) => sum + each) / perTick.length,
  };
}

/**
 * Compares each save that has history with the next, which has none, so a machine whose speed drifts changes little.
 * The median is not moved by full collections. The mean has those and the indexing, and is given with its standard error.
 */
function pairedCost(part) {
  const base = summary(without, part).mean * TICKS_PER_SAVE;
  const added = without
    .map((round, pair) => (100 * (withHistory[pair][part] - round[part])) / base)
    .sort((one, other) => one - other);
  const mean = added.reduce((sum, each) => sum + each) / added.length;
  const error = Math.sqrt(added.reduce((sum, each) => sum + (each - mean) ** 2, 0)) / added.length;
  return `${percentile(added, 0.5).toFixed(1)}% more in the median pair, ${mean.toFixed(1)} ± ${error.toFixed(1)}% in the mean`;
}

const [without, withHistory] = [[], []];
// The start was the first save. Those that index the history have even numbers.
for (let save = 2; save < 2 + WARM_UP_SAVES + saves; save++) {
  rig.world.history.isOn = save % 2 === 0;
  const round = await playOneSave();
  if (save >= 2 + WARM_UP_SAVES) (save % 2 === 0 ? withHistory : without).push(round);
}

console.log(`${workload}: ${summary(withHistory, 'changes').mean.toFixed(0)} changes of owner a tick.`);
for (const [part, label] of Object.entries({
  tick: "On the tick's thread",
  all: "With the store's thread",
})) {
  for (const kind of ['median', 'mean']) {
    const [before, after] = [without, withHistory].map((rounds) => summary(rounds, part)[kind]);
    const added = (100 * (after / before - 1)).toFixed(1);
    console.log(
      `${label}, ${kind}: ${before.toFixed(2)} ms a tick without, ${after.toFixed(2)} with, ${added}% more.`,
    );
  }
  console.log(`${label}, save by save: ${pairedCost(part)}.`);
}

await persistence.close();
await store.close();
rmSync(folder, { recursive: true });
