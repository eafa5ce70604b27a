import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../../problems/failure.ts';
import { describeAddress, kindOf } from '../address.ts';
import { asFailure } from '../errors.ts';
import { connectBare, reading } from '../sql/connect.ts';
import { type Connection, insertRows, type Transaction, type Value } from '../sql/connection.ts';
import { Sqlite } from '../sql/sqlite.ts';
import { createPrivateFile, lockFile } from '../sql/sqlite-file.ts';
import { creationStatements, dataTablesIn, ensureTables, hasRows } from '../sql/tables.ts';

/** `STEM-DATE-TIME`, with a number too if a file has that name. */
export function datedName(stem: string, extension: string): string {
  const dated = `${stem}-${new Date().toISOString().slice(0, 19).replace(/[:T]/g, '-')}`;
  let name = dated + extension;
  for (let number = 2; existsSync(name); number++) name = `${dated}-${number}${extension}`;
  return name;
}

/** Into tables that are empty. */
export async function copyRows(from: Transaction, to: Transaction): Promise<void> {
  for (const table of await dataTablesIn(from)) {
    for await (const rows of from.batches<Record<string, Value>>(`SELECT * FROM ${table}`))
      await insertRows(to, `${table} (${Object.keys(rows[0]).join(', ')})`, rows.map(Object.values));
  }
  // No server is running on the copy.
  await to.query('UPDATE store_worlds SET lease_ms = 0');
}

async function copyToDatabase(source: Connection, url: string): Promise<void> {
  const target = await connectBare(url, 'serve');
  try {
    await target.transaction('write', async (to) => {
      await ensureTables(to, target);
      if (await hasRows(to))
        throw new Failure(`${target.name} already holds a world or accounts. Give an empty database.`);
      await source.transaction('read', (from) => copyRows(from, to));
    });
  } finally {
    await target.close();
  }
}

/** libsql keeps a connection open until its prepared statements are collected, but detaching closes a file at once. */
async function fillFile(source: Connection, file: string): Promise<void> {
  const creator = new Sqlite({ file });
  try {
    creator.exec(['BEGIN', ...creationStatements, 'COMMIT'].join(';\n'));
  } finally {
    await creator.close();
  }
  const writer = new Sqlite();
  await writer.query('ATTACH $1 AS copy', [resolve(file)]);
  try {
    await source.transaction('read', (from) => writer.transaction('write', (to) => copyRows(from, to)));
  } finally {
    writer.exec('DETACH copy');
    await writer.close();
  }
}

/** Makes a whole, closed copy beside `file` for `use` to rename, so that one cut short is never taken for a store. */
export async function withCopy<Result>(
  source: Connection,
  file: string,
  use: (copy: string) => Result,
): Promise<Result> {
  const partial = `${file}.${randomUUID()}.partial`;
  createPrivateFile(partial);
  try {
    await fillFile(source, partial);
    return use(partial);
  } finally {
    rmSync(partial, { force: true });
  }
}

async function copyToFile(source: Connection, file: string): Promise<void> {
  if (existsSync(file)) throw new Failure(`${file} is already there. Give a new file's name.`);
  if (existsSync(`${file}-wal`))
    throw new Failure(`${file}-wal is left from another store, and would spoil the copy. Move it away.`);
  await withCopy(source, file, (copy) => renameSync(copy, file));
}

/** Copies a store as it was at one moment, to a new file or an empty PostgreSQL database: all of it, or nothing. */
export async function copyStore(source: Connection, to: string): Promise<void> {
  const kind = kindOf(to);
  if (kind === 'memory')
    throw new Failure('A copy in memory would be lost at once. Give a file or postgres://….');
  try {
    await (kind === 'file' ? copyToFile(source, to) : copyToDatabase(source, to));
  } catch (error) {
    throw asFailure(error, `The store cannot be copied to ${describeAddress(to)}`);
  }
}

/** Refuses a shared store that has running worlds. For a SQLite file, its lock does that. */
export async function refuseRunningWorlds(store: Connection): Promise<void> {
  const sql = 'SELECT 1 FROM store_worlds WHERE heard_ms + lease_ms > $1 AND lease_ms > 0';
  const running = await store.transaction('read', async (transaction) =>
    transaction.query(sql, [await transaction.nowMs()]),
  );
  if (running.length > 0) throw new Failure(`A server is using ${store.name}. Stop it first.`);
}

/** Like a backup, but refused while a server is running, as what that saved afterwards would be left behind. */
export function transferStore(from: string, to: string): Promise<void> {
  return reading(from, async (source) => {
    if (source.isShared) await refuseRunningWorlds(source);
    const unlock = source.isShared ? undefined : lockFile(from);
    try {
      await copyStore(source, to);
    } finally {
      await unlock?.();
    }
  });
}
