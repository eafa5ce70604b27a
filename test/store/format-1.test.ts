// A store and a recording of the demo, as version 0.1.0 wrote them. They are never made again.
// Ada took seven coins and a staff, banked five and logged out. Bram took three, and was still playing.

import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../src/store/audit.ts';
import { copyStore } from '../../src/store/backup/copy-store.ts';
import { reading } from '../../src/store/sql/connect.ts';
import { formatOf } from '../../src/store/sql/upgrade-format.ts';
import { enter, gameFolder, serveFolder } from '../server/sockets.ts';
import { tickwright } from './fixtures.ts';

const FIXTURES = resolve('test/fixtures/format-1');
const password = 'format one';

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

test('a store stays in format 1 until a world starts on it, and its backup is in format 2', async () => {
  const game = gameFolder();
  const [store, backup] = [join(game.folder, 'demo.db'), join(game.folder, 'backup.db')];
  const formatIn = (file) => reading(file, (connection) => connection.transaction('read', formatOf));
  copyFileSync(join(FIXTURES, 'demo.db'), store);
  await reading(store, (source) => copyStore(source, backup));
  expect(await reading(backup, audit)).toEqual(await reading(store, audit));
  await expect(serveFolder(game, { store })).rejects.toThrow('the store has been left as it was');
  expect([await formatIn(store), await formatIn(backup)]).toEqual([1, 2]);

  await serveFolder(game, { zones: resolve('zones'), schemas: undefined, store });
  expect([await formatIn(store), (await reading(store, audit)).violations]).toEqual([2, []]);
});

test('a recording of format 1 plays to its end', () => {
  // Its hashes are promised only on the build that made it.
  expect(tickwright('replay', join(FIXTURES, 'demo.rec'))).toMatchObject({ ticks: 123, complete: true });
});
