import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { describeAddress } from '../../src/store/address.ts';
import { copyStore, transferStore } from '../../src/store/backup/copy-store.ts';
import { openStore } from '../../src/store/open-store.ts';
import { connect, reading } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { Sqlite } from '../../src/store/sql/sqlite.ts';
import { spawn } from '../../src/world/containment/transfer.ts';
import { eventually } from '../server/sockets.ts';
import { zone } from './contract.ts';
import { disk, Host, soundTotals } from './host.ts';

const folder = mkdtempSync(join(tmpdir(), 'store-'));
let files = 0;
const newFile = () => join(folder, `wörld #${++files}?.sqlite`);
afterAll(() => rmSync(folder, { recursive: true }));

/** A stored world in one file, after this statement has been run on it. */
async function fileAfter(sql?: string) {
  const [{ start, connection, store }, file] = [await disk(), newFile()];
  await start({ zone });
  await copyStore(connection, file);
  await store.close();
  const sqlite = new Sqlite({ file });
  if (sql) sqlite.exec(sql);
  await sqlite.close();
  return file;
}

test('a file is private, kept from a second server, and can be audited and backed up while it is served', async () => {
  const [file, link, backup] = [join(folder, 'new/world.sqlite'), newFile(), newFile()];
  const store = await openStore(file);
  const host = await Host.open(store, { zone });
  (await host.enter('Ada')).does('get 3 coins');
  await host.persistence.save();
  symlinkSync(file, link);

  await expect(connect(link, 'serve')).rejects.toThrow('Another server is using');
  await expect(transferStore(file, newFile())).rejects.toThrow('Another server is using');
  await reading(file, (source) => copyStore(source, backup));
  await expect(reading(file, (source) => copyStore(source, backup))).rejects.toThrow('is already there');
  expect(await reading(backup, soundTotals)).toEqual(await reading(file, soundTotals));
  expect(existsSync(`${file}.lock-journal`)).toBe(false);
  expect([file, `${file}-wal`, backup].map((each) => statSync(each).mode & 0o777)).toEqual([
    0o600, 0o600, 0o600,
  ]);
  await store.close();

  for (const each of [file, backup]) {
    const again = storeOn(await connect(each, 'serve'));
    expect((await (await Host.open(again, { zone })).enter('Ada')).carrying('coins')).toBe(3);
    await again.close();
  }
});

test('on a full disk a save waits and says why, and goes through when there is room again', async () => {
  const connection = await connect(newFile(), 'serve');
  const store = storeOn(connection);
  const host = await Host.open(store, { zone });
  await store.database.query('PRAGMA max_page_count = 1');
  for (let count = 0; count < 4000; count++) spawn(host.world, 'crown', { into: 1, force: true });
  const saved = host.persistence.save();
  await eventually(() => expect(host.persistence.trouble?.message).toMatch(/disk is full/));
  expect((await soundTotals(connection))['TEST:CROWN']).toBe(1);

  await store.database.query('PRAGMA max_page_count = 1000000');
  await saved;
  expect((await soundTotals(connection))['TEST:CROWN']).toBe(4001);
  await store.close();
});

async function rewritten(change: (bytes: Buffer) => Uint8Array | string) {
  const [from, file] = [await fileAfter(), newFile()];
  writeFileSync(file, change(readFileSync(from)));
  return file;
}

function garbled(word: string) {
  return rewritten((bytes) =>
    Buffer.from(bytes.toString('latin1').replaceAll(word, `\xff${word.slice(1)}`), 'latin1'),
  );
}

test.each([
  ['newer', () => fileAfter('UPDATE store_format SET version = 3'), 'has format 3, from a newer Tickwright'],
  ["another program's", () => fileAfter('DROP TABLE store_format'), "another program's tables"],
  ['no database', () => rewritten(() => 'Dear diary, '.repeat(100)), 'is not a Tickwright store'],
  ['cut short', () => rewritten((bytes) => bytes.subarray(0, bytes.length / 2)), 'is damaged'],
  ['partly overwritten', () => rewritten((bytes) => bytes.fill(0xff, 8192, 16_384)), 'is damaged'],
  ['garbled in a text', () => fileAfter("UPDATE store_worlds SET url = CAST(x'61ff' AS TEXT)"), 'not UTF-8'],
  ['garbled in a blob', () => fileAfter("UPDATE store_pages SET bytes = CAST(x'00ff' AS TEXT)"), 'not UTF-8'],
  ["garbled in a table's name", () => garbled('store_ledger'), 'not UTF-8'],
  ['garbled in its schema', () => garbled('CREATE INDEX'), 'is damaged'],
  ["garbled in a column's name", () => garbled('ban_note'), 'not UTF-8'],
  ['short of a table', () => fileAfter('DROP TABLE store_ledger'), 'is damaged'],
])('a file that is %s is refused and left untouched', async (_what, make, message) => {
  const file = await make();
  const before = readFileSync(file);
  await expect(connect(file, 'serve')).rejects.toThrow(message);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test.each([
  ['is spoilt', 'UPDATE store_pages SET bytes = substr(bytes, 1, 40)'],
  ['is missing', 'DELETE FROM store_pages'],
  ['lacks a change', 'UPDATE store_worlds SET newest_change = 1'],
])('a world whose page %s is refused, and its file left untouched', async (_what, sql) => {
  const file = await fileAfter(sql);
  const before = readFileSync(file);
  const opening = connect(file, 'serve').then((connection) =>
    Host.open(storeOn(connection), { zone }).finally(() => connection.close()),
  );
  await expect(opening).rejects.toThrow('The store is damaged');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a bad address is refused by its cause, and no message has its password', async () => {
  await expect(reading(newFile(), soundTotals)).rejects.toThrow('There is no store file at');
  await expect(connect(folder, 'serve')).rejects.toThrow('There is no store file at');
  await expect(connect('mysql://ada:secret@127.0.0.1/game', 'serve')).rejects.toThrow(
    /^A store is a file, "memory", or a URL/,
  );
  expect(describeAddress('postgres://ada:secret@127.0.0.1:5432/game?password=secret')).toBe(
    'postgres://127.0.0.1:5432/game',
  );
  for (const mark of '/?#')
    expect(describeAddress(`postgres://ada:12${mark}secret@db/game`)).toBe('postgres://…');
});
