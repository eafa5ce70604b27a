// What a store costs: `node profiling/load-times.js [postgres://… of an empty database]`, after a build.
// Each row runs in a process of its own, so that its peak memory is its own. A million distinct records need 3 GB.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { memoryFiles } from '../dist/content/files/memory-files.js';
import { loadContent } from '../dist/content/load.js';
import { Game } from '../dist/game/game.js';
import { defaultLimits } from '../dist/problems/limits.js';
import { choosePlugins } from '../dist/server/choose-plugins.js';
import { openStore } from '../dist/store/open-store.js';
import { openWorld } from '../dist/store/open-world.js';
import { step } from '../dist/world/containment/move.js';
import { distinctFiles, FIELD, fieldFiles, sleepingFiles } from './zones.js';

const SAVES = 40;
const TICKS_A_SAVE = 5;
const SIDE = 512;

/** The sleeping things of the other workloads, in as many of their rooms as it takes. */
function copiedFiles(things) {
  const records = sleepingFiles()['zones/sleep.wrj'].split('\n%%\n');
  const kept = records.filter(
    (record) => Number(/^Ref: CELLAR(\d+)/.exec(record)?.[1] ?? -1) < things / 1000,
  );
  return { 'zones/sleep.wrj': kept.join('\n%%\n') };
}

/** The edit is to the first thing's record. */
function filesFor({ records, things, isEdited }) {
  const files = records === 'distinct' ? distinctFiles(things) : copiedFiles(things);
  const [first] = Object.keys(files);
  if (isEdited) files[first] = files[first].replace('5m', '6m');
  return { ...fieldFiles({ side: SIDE, piles: [] }), ...files };
}

function walk(world, tick) {
  // Round a triangle, so that each save finds everyone somewhere new.
  const facing = [2, 4, 7][tick % 3];
  for (const { entity } of world.players.all()) step(world, entity, facing);
}

async function timeSaves(persistence, game, walkers) {
  for (let walker = 0; walker < walkers; walker++) {
    const at = { location: FIELD, x: (walker % 100) * 5, y: Math.floor(walker / 100) * 5 };
    game.submit({ kind: 'login', name: `Bot${walkers}x${walker}`, guest: false, at });
  }
  game.tick();
  await persistence.save();
  const [onThread, toDisk] = [[], []];
  for (let save = 0; save < SAVES; save++) {
    for (let tick = 0; tick < TICKS_A_SAVE; tick++) {
      walk(persistence.world, save * TICKS_A_SAVE + tick);
      game.tick();
    }
    const before = performance.now();
    const saved = persistence.save();
    // The save is posted to the store's thread in a microtask.
    await null;
    onThread.push(performance.now() - before);
    await saved;
    toDisk.push(performance.now() - before);
  }
  const median = (times) => Number(times.sort((a, b) => a - b)[SAVES / 2].toFixed(1));
  return { saveOnTickMs: median(onThread), saveToDiskMs: median(toDisk) };
}

async function run({ address, name, walkers, ...zones }) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { content } = loadContent({
    ...choosePlugins(),
    zones: 'zones',
    files: memoryFiles(filesFor(zones)),
    limits: defaultLimits,
  });
  const loaded = performance.now();
  const store = await openStore(address);
  const { persistence } = await openWorld(store, {
    name,
    content,
    onError: (_name, error) => console.error(error),
  });
  const game = new Game(persistence.world);
  const { user, system } = process.cpuUsage(cpuBefore);
  const row = {
    zonesMs: Math.round(loaded - began),
    openMs: Math.round(performance.now() - loaded),
    bothCpuMs: Math.round((user + system) / 1000),
    ...(await timeSaves(persistence, game, walkers)),
    peakMiB: Math.round(process.resourceUsage().maxRSS / 1024),
    runningMiB: Math.round(process.memoryUsage.rss() / 2 ** 20),
  };
  await persistence.close();
  await store.close();
  return row;
}

function compare(postgres) {
  const folder = mkdtempSync(join(tmpdir(), 'load-times-'));
  const rows = [];
  const add = (start, records, things, walkers) => {
    const name = `${records}${things}-${walkers}`;
    const job = {
      address: postgres ?? join(folder, name),
      name,
      records,
      things,
      walkers,
      isEdited: start === 'edited',
    };
    const measured = JSON.parse(
      execFileSync(process.execPath, [fileURLToPath(import.meta.url), JSON.stringify(job)]),
    );
    const fileMiB = postgres ? undefined : Math.round(statSync(job.address).size / 2 ** 20);
    rows.push({ start, records, things, walkers, ...measured, fileMiB });
  };
  try {
    for (const walkers of [2000, 10_000]) add('new', 'copied', 0, walkers);
    for (const records of ['copied', 'distinct'])
      for (const things of [100_000, 1_000_000])
        for (const start of ['new', 'stored', 'edited']) add(start, records, things, 0);
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.table(rows);
}

const [argument] = process.argv.slice(2);
if (argument?.startsWith('{')) console.log(JSON.stringify(await run(JSON.parse(argument))));
else compare(argument);
