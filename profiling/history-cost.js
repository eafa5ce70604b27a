// What item history adds to a workload that is saved to SQLite after every fifth tick. Two worlds play the same seeded
// ticks by turns, one with history and one without, so that the machine's other work falls on both alike.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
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

const { workload, saves, side } = script('node profiling/history-cost.js', "Measures item history's cost.")
  .addOption(new Option('--workload <name>').choices(Object.keys(workloads)).default('walk-2k'))
  .option('--saves <n>', 'how many to measure', aCount, 400)
  .addOption(new Option('--side <which>').choices(['with', 'without']).hideHelp())
  .parse()
  .opts();

function msOf({ user, system }) {
  return (user + system) / 1000;
}

/** Plays up to one save for each message, and answers with its CPU time. */
async function play() {
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-history-'));
  const store = await openStore(join(folder, 'world.db'));
  const options = { ...optionsFor(workloads[workload].files()), historyMs: side === 'with' ? undefined : 0 };
  const { persistence } = await openWorld(store, { ...options, name: 'bench' });
  const { rig, prepare } = workloads[workload].seat(persistence.world);
  process.on('message', async () => {
    const spent = { tick: 0, all: 0, changes: 0 };
    for (let tick = 1; tick <= TICKS_PER_SAVE; tick++) {
      prepare();
      const before = process.cpuUsage();
      rig.tick();
      spent.changes += rig.world.history.changes.length;
      persistence.noteDepartures([]);
      const saved = tick === TICKS_PER_SAVE && persistence.save();
      spent.tick += msOf(process.cpuUsage(before));
      await saved;
      spent.all += msOf(process.cpuUsage(before));
    }
    process.send({ ...spent, bytes: statSync(join(folder, 'world.db')).size });
  });
  process.on('disconnect', async () => {
    await persistence.close();
    await store.close();
    rmSync(folder, { recursive: true });
  });
  process.send({});
}

function summary(rounds, part) {
  const times = rounds.map((round) => round[part] / TICKS_PER_SAVE).sort((one, other) => one - other);
  return { median: percentile(times, 0.5), mean: times.reduce((sum, ms) => sum + ms) / times.length };
}

async function compare() {
  const children = ['without', 'with'].map((which) =>
    fork(import.meta.filename, ['--workload', workload, '--side', which]),
  );
  await Promise.all(children.map((child) => once(child, 'message')));
  const rounds = [[], []];
  for (let save = 0; save < WARM_UP_SAVES + saves; save++) {
    for (const [index, child] of children.entries()) {
      child.send('play');
      const [round] = await once(child, 'message');
      if (save >= WARM_UP_SAVES) rounds[index].push(round);
    }
  }
  for (const child of children) child.disconnect();

  const changes = rounds[1].reduce((sum, round) => sum + round.changes, 0);
  const [bare, kept] = rounds.map((each) => each.at(-1).bytes - each[0].bytes);
  const perTick = (changes / saves / TICKS_PER_SAVE).toFixed(0);
  console.log(
    `${workload}: ${perTick} changes of owner a tick, of ${((kept - bare) / changes).toFixed(0)} bytes on disk.`,
  );
  for (const [part, label] of Object.entries({ tick: 'Ticks and gathering', all: 'With the writing' })) {
    for (const kind of ['median', 'mean']) {
      const [before, after] = rounds.map((each) => summary(each, part)[kind]);
      const added = (100 * (after / before - 1)).toFixed(1);
      console.log(
        `${label}, ${kind}: ${before.toFixed(2)} ms a tick without, ${after.toFixed(2)} with, ${added}% more.`,
      );
    }
  }
}

await (side ? play() : compare());
