// The workloads as game folders, for `serve` and `bots`.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Town } from './town.js';
import { Play, walkingWorkloads } from './workloads.js';
import { fieldFiles, roomFiles, sleepingFiles } from './zones.js';

/** Guests start on the tiles where the workload's players do. */
function field(workload, otherFiles = {}) {
  const play = new Play(workload);
  const starts = new Set(Array.from({ length: play.players }, (_, player) => play.tileOf(player)));
  const files = fieldFiles({ side: play.side, piles: play.piles, starts: [...starts] });
  return { players: play.players, files: { ...files, ...otherFiles } };
}

function town() {
  const plan = new Town();
  return { players: plan.starts.length, files: fieldFiles(plan) };
}

export const servedWorkloads = {
  ...Object.fromEntries(Object.keys(walkingWorkloads).map((name) => [name, () => field(name)])),
  'town-2k': town,
  'sleep-1m': () => field('walk-2k', sleepingFiles()),
  // A quarter of rooms-64k: by default a server takes 16,384 sockets, and Linux lends one address 28,232 ports.
  'rooms-16k': () => ({ players: 16_000, files: roomFiles(2000) }),
  'rooms-64k': () => ({ players: 64_000, files: roomFiles(8000) }),
};

/** Writes a new game folder, which the caller removes. */
export function gameFolderFor(workload) {
  const { players, files } = servedWorkloads[workload]();
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-bench-'));
  mkdirSync(join(folder, 'zones'));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return { folder, players };
}
