import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { Failure } from '../problems/failure.ts';
import { describeAddress, kindOf } from './address.ts';
import { asFailure } from './errors.ts';
import { connectBare, reading } from './sql/connect.ts';
import { type Connection, insertRows, type Session, type Value } from './sql/connection.ts';
import { Sqlite } from './sql/sqlite.ts';
import { createPrivateFile, lockFile } from './sql/sqlite-file.ts';
import { ensureTables, tableNames } from './sql/tables.ts';

const copied = tableNames.filter((table) => table !== 'store_format');

async function copyTables(from: Session, to: Session, target: Connection): Promise<void> {
  await ensureTables(to, target);
  for (const table of copied) {
    if ((await to.query(`SELECT 1 FROM ${table} LIMIT 1`)).length > 0)
      throw new Failure(`${target.name} already holds a world or accounts. Give an empty database.`);
    for await (const rows of from.batches<Record<string, Value>>(`SELECT * FROM ${table}`))
      await insertRows(to, `${table} (${Object.keys(rows[0]).join(', ')})`, rows.map(Object.values));
  }
  // No server is running on the copy.
  await to.query('UPDATE store_worlds SET lease_ms = 0');
}

async function copyInto(source: Connection, target: Connection): Promise<void> {
  try {
    await source.transaction('read', (from) =>
      target.transaction('write', (to) => copyTables(from, to, target)),
    );
  } finally {
    await target.close();
  }
}

/** Under another name until it is whole, so that a copy which was cut short is never taken for a backup. */
async function copyToFile(source: Connection, file: string): Promise<void> {
  if (existsSync(file)) throw new Failure(`${file} is already there. Give a new file's name.`);
  if (existsSync(`${file}-wal`))
    throw new Failure(`${file}-wal is left from another store, and would spoil the copy. Move it away.`);
  const partial = `${file}.${randomUUID()}.partial`;
  createPrivateFile(partial);
  try {
    await copyInto(source, new Sqlite({ file: partial }));
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Copies a store as it was at one moment, to a new file or an empty PostgreSQL database: all of it, or nothing. */
export async function copyStore(source: Connection, to: string): Promise<void> {
  const kind = kindOf(to);
  if (kind === 'memory')
    throw new Failure('A copy in memory would be lost at once. Give a file or postgres://….');
  try {
    await (kind === 'file' ? copyToFile(source, to) : copyInto(source, await connectBare(to, 'serve')));
  } catch (error) {
    throw asFailure(error, `The store cannot be copied to ${describeAddress(to)}`);
  }
}

/** Like a backup, but refused while a server is running, as what that saved afterwards would be left behind. */
export function transferStore(from: string, to: string): Promise<void> {
  return reading(from, async (source) => {
    const running = await source.transaction('read', async (session) =>
      session.query('SELECT 1 FROM store_worlds WHERE heard_ms + lease_ms > $1 AND lease_ms > 0', [
        await session.nowMs(),
      ]),
    );
    if (source.isShared && running.length > 0)
      throw new Failure(`A server is using ${source.name}. Stop it first.`);
    const unlock = source.isShared ? undefined : lockFile(from);
    try {
      await copyStore(source, to);
    } finally {
      await unlock?.();
    }
  });
}
