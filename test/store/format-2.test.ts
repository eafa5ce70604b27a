// A store and a recording of the demo, as scripts/write-format-fixture.js wrote them.
// Ada took seven coins and a staff and logged out, and two gifts wait for her. Bram took three, got five, and was still playing.
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../src/store/audit.ts';
import { reading } from '../../src/store/sql/connect.ts';
import { enter, eventually, gameFolder, serveFolder } from '../server/sockets.ts';
import { tickwright } from './fixtures.ts';

const FIXTURES = resolve('test/fixtures/format-2');
const password = 'format two';

test('a store of format 2 opens whole, with its parcels and keys', async () => {
  const folder = gameFolder();
  const store = join(folder.folder, 'demo.db');
  copyFileSync(join(FIXTURES, 'demo.db'), store);
  expect(await reading(store, audit)).toMatchObject({ violations: [], offlineCharacters: 1, parcels: 2 });

  const gifts = [];
  const game = { hooks: { inputs: { gift: (_world, { coins }) => void gifts.push(coins) } } };
  const server = await serveFolder(folder, {
    zones: resolve('zones'),
    schemas: join(FIXTURES, 'schemas'),
    game,
    store,
  });
  expect(await server.submit('gift', {}, { key: 'arrived' })).toEqual({ kind: 'done', isRepeat: true });
  const ada = await enter(server.url, { name: 'Ada', password });
  const bram = await enter(server.url, { name: 'Bram', password });
  await eventually(() => expect(ada.inventory()).toMatchObject([{ amount: 28 }, { use: 'wielded' }]));
  expect([bram.inventory()[0].amount, gifts]).toEqual([8, [20, 1]]);
});

test('a recording of format 2 plays to its end', () => {
  const outcome = tickwright('replay', join(FIXTURES, 'demo.rec'), '--game', join(FIXTURES, 'game.js'));
  expect(outcome).toMatchObject({ complete: true });
});
