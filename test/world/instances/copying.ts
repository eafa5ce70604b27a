import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sendParcel } from '../../../src/core.ts';
import { audit } from '../../../src/store/audit.ts';
import { copyStore, transferStore } from '../../../src/store/backup/copy-store.ts';
import { restoreStore } from '../../../src/store/backup/restore.ts';
import { openStore } from '../../../src/store/open-store.ts';
import { reading } from '../../../src/store/sql/connect.ts';
import { Host } from '../../store/host.ts';
import { townAndCrypt } from './zones.ts';

async function play(address, act) {
  const store = await openStore(address);
  const host = await Host.open(store, townAndCrypt('PLAYER KEPT'));
  await act(host, await host.enter('Ada'));
  await host.persistence.save();
  await host.persistence.close();
  await store.close();
}

async function leaveHouseAndParcel(host, ada) {
  host.give(ada, 'coins', 7);
  for (const command of ['down', 'drop coins', 'up']) ada.does(command);
  await host.leave(ada);
  sendParcel(host.world.public, { to: 'Ada', make: { COINS: 5 } });
  host.tick(15);
  expect(host.world.instances.sleeping.size).toBe(1);
}

async function collectBoth(host, ada) {
  await host.persistence.mailbox.fetch();
  for (const delivery of host.persistence.mailbox.takeReady()) host.game.submit(delivery);
  for (const command of ['down', 'get coins']) ada.does(command);
  expect(ada.carrying('coins')).toBe(12);
}

/** Takes a sleeping house and a waiting parcel through a transfer, a backup and a restore. `elsewhere` gives an empty store. */
export async function copyHouseAndParcel(elsewhere) {
  const folder = mkdtempSync(join(tmpdir(), 'copying-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const [first, backup, second] = [
    join(folder, 'first.db'),
    join(folder, 'backup.db'),
    await elsewhere(folder),
  ];
  await play(first, leaveHouseAndParcel);
  const audited = await reading(first, audit);
  expect(audited).toMatchObject({ violations: [], parcels: 1, totals: { 'TOWN:COINS': 12 } });

  await transferStore(first, second);
  await reading(second, (source) => copyStore(source, backup));
  await play(second, collectBoth);
  expect(await reading(second, audit)).toMatchObject({ violations: [], parcels: 0 });

  rmSync(await restoreStore(backup, second));
  expect(await reading(second, audit)).toEqual(audited);
  await play(second, collectBoth);
}
