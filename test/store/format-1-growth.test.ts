import { copyFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addRow, createInstance, sendParcel, spawn } from '../../src/index.ts';
import { audit } from '../../src/store/audit.ts';
import { reading } from '../../src/store/sql/connect.ts';
import { coreOf } from '../../src/world/public-world.ts';
import { enter, eventually, gameFolder, serveFolder } from '../server/sockets.ts';

test('a store of format 1 goes on to hold a row, a sleeping house, a parcel and a key', async () => {
  const folder = gameFolder({
    'zones/test.wrj':
      'Ref: HOUSE\nZone: House\nInstance: PLAYER KEPT\n%%\nRef: DEN\nName: Den\nExits:\n%%\nRef: PEG\nName: a peg',
    'schemas/components/lot.yaml': 'name: Lot\nkey: number\nfields:\n  number: { type: u8 }',
    'schemas/messages/stock.yaml': 'name: stock\nkind: input\nfields: {}',
  });
  const store = join(folder.folder, 'demo.db');
  cpSync('zones', join(folder.folder, 'zones'), { recursive: true });
  copyFileSync('test/fixtures/format-1/demo.db', store);
  let world;
  function stock(given) {
    world = given;
    spawn(world, 'HOUSE:PEG', { into: addRow(world, world.components.Lot, { number: 1 }) });
    spawn(world, 'HOUSE:PEG', createInstance(world, 'HOUSE', { key: 'Ada' }).entrance);
    return sendParcel(world, { to: 'Ada', make: { 'HOUSE:PEG': 1 } });
  }
  const options = {
    store,
    game: { hooks: { inputs: { stock } } },
    rules: { tickMs: 20, emptyInstanceMs: 20 },
  };
  const first = await serveFolder(folder, options);
  await first.submit('stock', {}, { key: 'once' });
  await eventually(() => expect(coreOf(world).instances.sleeping.size).toBe(1));
  await first.stop();

  const second = await serveFolder(folder, options);
  expect(await second.submit('stock', {}, { key: 'once' })).toEqual({ kind: 'done', isRepeat: true });
  const ada = await enter(second.url, { name: 'Ada', password: 'format one' });
  await eventually(() => expect(ada.inventory().map(({ name }) => name)).toContain('a peg'));
  await second.stop();
  expect(await reading(store, audit)).toMatchObject({ violations: [], totals: { 'HOUSE:PEG': 3 } });
});
