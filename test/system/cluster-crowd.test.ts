import { expect, onTestFinished, test } from 'vitest';
import { findAccount } from '../../src/store/account-tables.ts';
import { openStore } from '../../src/store/open-store.ts';
import { Host } from '../store/host.ts';
import { startPostgres } from './support/postgres.ts';

test("a save and a heartbeat do not queue behind a crowd's logins", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const store = await openStore(postgres.url);
  onTestFinished(() => store.close());
  const { persistence } = await Host.open(store, { zone: 'Ref: HALL\nName: Hall\nExits:\nStart:' });

  // Opening a connection can take as long as a hundred claims, so they are all opened first.
  await Promise.all([persistence.save(), persistence.heartbeat(''), persistence.claim('first')]);

  const answered = { reads: 0, claims: 0 };
  const crowd = Array.from({ length: 200 }, (_, index) => `p${index}`).flatMap((name) => [
    findAccount(store.database, name).then(() => answered.reads++),
    persistence.claim(name).then(() => answered.claims++),
  ]);
  await Promise.all([persistence.save(), persistence.heartbeat('')]);
  expect(answered.claims).toBeLessThan(100);
  await Promise.all(crowd);
  expect(answered).toEqual({ reads: 200, claims: 200 });
});
