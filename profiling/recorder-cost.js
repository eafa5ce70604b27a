// What the flight recorder adds to a served workload's ticks, by CPU time, which is steadier than the wall clock.
// The ticks have their saves but no sockets, so its share of a real server's tick is smaller.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep, setImmediate as turn } from 'node:timers/promises';
import { Option } from 'commander';
import { diskFiles } from '../dist/content/files/disk-files.js';
import { buildWorld } from '../dist/game/build-world.js';
import { defaultLimits } from '../dist/problems/limits.js';
import { collectGarbage } from '../dist/server/loop/collector.js';
import { GameRunner } from '../dist/server/loop/game-runner.js';
import { readContent, soundGame } from '../dist/server/read-content.js';
import { FlightRecorder } from '../dist/server/recording/flight/flight-recorder.js';
import { SaveBuilder } from '../dist/store/save-builder.js';
import { LocalBots } from '../dist/testing/bots/local-bots.js';
import { aCount, script } from './options.js';
import { gameFolderFor, servedWorkloads } from './served.js';

const WARM_UP_TICKS = 50;
const BETWEEN_TICKS_MS = 20;
const TICKS_BETWEEN_SAVES = 5;

const { workload, ticks } = script('node profiling/recorder-cost.js', "Measures the flight recorder's cost.")
  .addOption(new Option('--workload <name>').choices(Object.keys(servedWorkloads)).default('walk-10k'))
  .option('--ticks <n>', 'how many to measure; a checkpoint is taken every 300', aCount, 600)
  .parse()
  .opts();

function cpuMsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
}

async function heldMb() {
  // Buffers are freed a turn after their collection.
  for (let round = 0; round < 3; round++) await turn(collectGarbage());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

function load() {
  const { folder, players } = gameFolderFor(workload);
  const source = { zones: join(folder, 'zones'), limits: defaultLimits, rules: {} };
  const paths = readdirSync(source.zones).map((name) => join(source.zones, name));
  const recorder = new FlightRecorder(source, new Map(paths.map((path) => [path, readFileSync(path)])), fail);
  const game = soundGame(readContent(source, {}, diskFiles));
  rmSync(folder, { recursive: true });
  return { players, recorder, built: buildWorld({ seed: 1, firstId: 1 }, { ...game, onError: fail }) };
}

function fail(...told) {
  throw told.at(-1);
}

let { players, recorder, built } = load();
let recorderMs = 0;
const timed =
  (method) =>
  (...given) => {
    recorderMs += cpuMsOf(() => recorder[method](...given));
  };
const saves = new SaveBuilder(built, 0, timed('noteSave'));
saves.whole('', '', []);
const listener = { beforeTick: timed('beforeTick'), afterTick: timed('afterTick') };
const runner = new GameRunner(built.world, {}, undefined, listener);
const bots = new LocalBots(runner);
recorder.follow(runner);
saves.changes([]);
for (let player = 0; player < players; player++) bots.add();

const [withMs, ownMs] = [[], []];
for (let tick = 1; tick <= WARM_UP_TICKS + ticks; tick++) {
  recorderMs = 0;
  const ms = cpuMsOf(() => {
    runner.tick();
    if (tick % TICKS_BETWEEN_SAVES === 0) saves.changes([]);
  });
  if (tick > WARM_UP_TICKS) {
    withMs.push(ms);
    ownMs.push(recorderMs);
  }
  bots.play();
  // As in a server, work that waits for the event loop is done before the next tick.
  await sleep(BETWEEN_TICKS_MS);
}

const withoutMs = withMs.map((ms, index) => ms - ownMs[index]);
const rowOf = (values) => ({
  medianMs: +quantile(values, 0.5).toFixed(2),
  p99Ms: +quantile(values, 0.99).toFixed(2),
  mostMs: +quantile(values, 1).toFixed(2),
});
console.table({ with: rowOf(withMs), without: rowOf(withoutMs), 'the recorder': rowOf(ownMs) });
const dumpMs = [false, true].map((isThorough) => Math.round(cpuMsOf(() => recorder.dump(isThorough))));
console.log(`A dump takes ${dumpMs[0]} ms, or ${dumpMs[1]} ms with the whole hash.`);
const held = await heldMb();
recorder = undefined;
const [ownMb, residentMb] = [held - (await heldMb()), process.memoryUsage.rss() / 2 ** 20];
console.log(
  `It holds ${ownMb.toFixed(1)} MB of ${Math.round(residentMb)}, at tick ${runner.game.world.tick}.`,
);
