import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Play } from './workloads.js';
import { fieldFiles } from './zones.js';

/** A new game folder with a walking workload's map and piles, where guests start on its players' tiles. */
export function fieldFolder(workload) {
  const play = new Play(workload);
  const starts = new Set(Array.from({ length: play.players }, (_, player) => play.tileOf(player)));
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-field-'));
  mkdirSync(join(folder, 'zones'));
  for (const [path, text] of Object.entries(
    fieldFiles({ side: play.side, piles: play.piles, starts: [...starts] }),
  ))
    writeFileSync(join(folder, path), text);
  return folder;
}
