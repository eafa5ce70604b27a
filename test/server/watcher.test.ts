import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Watcher } from '../../src/server/reload/watcher.ts';
import { eventually, gameFolder } from './sockets.ts';

/** Saves a zone, and saves it again so many turns of the event loop after the reload. */
async function saveTwice(turns: number) {
  const { folder, write } = gameFolder();
  const zone = join(folder, 'zones/test.wrj');
  const pathsRead = { folders: new Set([join(folder, 'zones')]), files: new Set([zone]) };
  let loaded = '';
  async function saveAgain() {
    for (let count = 0; count < turns; count++) await turn();
    write('zones/test.wrj', 'second');
  }
  async function reload() {
    loaded = readFileSync(zone, 'utf8');
    if (loaded === 'first') void saveAgain();
  }
  const watcher = new Watcher(() => pathsRead, reload, expect.unreachable);
  onTestFinished(() => watcher.close());
  await watcher.arm();
  write('zones/test.wrj', 'first');
  await eventually(() => expect(loaded).toBe('second'));
}

test('an edit is loaded however soon after a reload it is saved', async () => {
  await Promise.all(Array.from({ length: 40 }, (_, turns) => saveTwice(turns)));
});
