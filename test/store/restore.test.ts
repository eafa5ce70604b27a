import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyStore } from '../../src/store/backup/copy-store.ts';
import { restoreStore } from '../../src/store/backup/restore.ts';
import { connect, reading } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { Sqlite } from '../../src/store/sql/sqlite.ts';
import { zone } from './contract.ts';
import { Host, soundTotals } from './host.ts';

const coinsIn = async (file) => (await reading(file, soundTotals))['TEST:COINS'];

/** A store with 15 coins as a crash left it, a backup of it with 10, and a plain copy from between two runs. */
async function crashed() {
  const folder = mkdtempSync(join(tmpdir(), 'restore #?'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [live, file, backup, plainCopy] = ['live', 'world', 'backup', 'plain'].map((name) =>
    join(folder, name),
  );
  const first = await connect(live, 'serve');
  await Host.open(storeOn(first), { zone });
  await copyStore(first, backup);
  await first.close();
  const sqlite = new Sqlite({ file: live });
  sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  await sqlite.close();
  copyFileSync(live, plainCopy);

  const second = await connect(live, 'serve');
  onTestFinished(() => second.close());
  const host = await Host.open(storeOn(second), { zone });
  host.give(await host.enter('Ada'), 'coins', 5);
  await host.persistence.save();
  for (const suffix of ['', '-wal']) copyFileSync(live + suffix, file + suffix);
  return { folder, live, file, backup, plainCopy };
}

test.each(['backup', 'plainCopy'])(
  'a %s copied over a crashed store is refused until the old log is gone',
  async (kind) => {
    const { file, [kind]: copy } = await crashed();
    expect(await coinsIn(file)).toBe(15);
    copyFileSync(copy, file);
    const log = readFileSync(`${file}-wal`);

    for (const purpose of ['serve', 'read'])
      await expect(connect(file, purpose)).rejects.toThrow(/-wal does not belong to .*tickwright restore/);
    expect([readFileSync(file).equals(readFileSync(copy)), readFileSync(`${file}-wal`).equals(log)]).toEqual([
      true,
      true,
    ]);
    await restoreStore(copy, file);
    expect(await coinsIn(file)).toBe(10);
  },
);

test('a restore keeps the store that it replaces, newest saves included, and can be undone', async () => {
  const { file, backup } = await crashed();
  const kept = await restoreStore(backup, file);
  expect([await coinsIn(file), await coinsIn(kept), await coinsIn(backup)]).toEqual([10, 15, 10]);

  const keptAgain = await restoreStore(kept, file);
  expect([await coinsIn(file), await coinsIn(keptAgain)]).toEqual([15, 10]);
});

test('a store that is unreadable, or not there, can be restored', async () => {
  const { folder, file, backup } = await crashed();
  writeFileSync(file, 'Dear diary');
  expect(readFileSync(await restoreStore(backup, file), 'utf8')).toBe('Dear diary');
  expect(await restoreStore(backup, join(folder, 'new/world'))).toBeUndefined();
  expect([await coinsIn(file), await coinsIn(join(folder, 'new/world'))]).toEqual([10, 10]);
});

test('a restore is refused beside a server, onto the backup itself, and from a bad backup', async () => {
  const { folder, live, file, backup } = await crashed();
  await expect(restoreStore(backup, live)).rejects.toThrow('Another server is using');
  await expect(restoreStore(backup, backup)).rejects.toThrow('is the store itself');
  await expect(restoreStore(join(folder, 'missing'), file)).rejects.toThrow('There is no store file');
  const sqlite = new Sqlite({ file: backup });
  sqlite.exec("UPDATE store_ledger SET units = 11 WHERE record = 'TEST:COINS'");
  await expect(restoreStore(backup, file)).rejects.toThrow(/fails its audit.*\n.*1 unit too few/);
  sqlite.exec('UPDATE store_editions SET bytes = substr(bytes, 1, 40)');
  await expect(restoreStore(backup, file)).rejects.toThrow('fails its checksum');
  await sqlite.close();

  expect([await coinsIn(live), await coinsIn(file)]).toEqual([15, 15]);
  expect(readdirSync(folder).filter((name) => /replaced|partial/.test(name))).toEqual([]);
  await restoreStore(backup, file, { force: true });
  await expect(coinsIn(file)).rejects.toThrow();
});

test.runIf(existsSync('/proc/self/fd'))('a backup is closed before it is given its name', async () => {
  const { backup } = await crashed();
  const links = readdirSync('/proc/self/fd').map((descriptor) => `/proc/self/fd/${descriptor}`);
  expect(links.filter((link) => existsSync(link) && readlinkSync(link) === backup)).toEqual([]);
});
