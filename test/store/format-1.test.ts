// A store and a recording of the demo, as version 0.1.0 wrote them. They are never made again.
// Ada took seven coins and a staff, banked five and logged out. Bram took three, and was still playing.
import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { enter, gameFolder, serveFolder } from '../server/sockets.ts';

const FIXTURES = resolve('test/fixtures/format-1');
const password = 'format one';

function tickwright(...words) {
  const { stdout } = spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...words, '--json'], {
    encoding: 'utf8',
  });
  return JSON.parse(stdout);
}

test('a store of format 1 opens whole', async () => {
  const game = gameFolder();
  const store = join(game.folder, 'demo.db');
  copyFileSync(join(FIXTURES, 'demo.db'), store);
  expect(tickwright('audit', '--store', store)).toMatchObject({ violations: [], offlineCharacters: 1 });

  const { url } = await serveFolder(game, { zones: resolve('zones'), schemas: undefined, store });
  const ada = await enter(url, { name: 'Ada', password });
  const bram = await enter(url, { name: 'Bram', password });
  expect(ada.location.name).toBe('The bank');
  expect(ada.inventory()).toMatchObject([{ amount: 2 }, { name: 'an ash staff', use: 'wielded' }]);
  expect(bram.inventory()).toMatchObject([{ amount: 3 }]);

  await ada.command('open strongbox');
  expect(ada.modal.contents).toMatchObject([{ amount: 5 }]);
  expect((await ada.command('friends')).lines.join()).toContain('Bram');
});

test('a recording of format 1 plays to its end', () => {
  // Its hashes are promised only on the build that made it.
  expect(tickwright('replay', join(FIXTURES, 'demo.rec'))).toMatchObject({ ticks: 123, complete: true });
});
