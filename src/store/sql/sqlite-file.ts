import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../../problems/failure.ts';
import { Damaged } from '../errors.ts';
import type { Connection, Transaction } from './connection.ts';
import { Sqlite } from './sqlite.ts';
import { checkText } from './sqlite-text.ts';
import { checkWal, countCommit } from './sqlite-wal.ts';
import { checkFormat, tableNames } from './tables.ts';

/** Readers never hold up a save, and a commit survives a power cut. */
const DURABLE = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  PRAGMA journal_size_limit = 16777216`;

async function prepareForWriting(sqlite: Sqlite): Promise<void> {
  sqlite.exec(DURABLE);
  // Counted in the file itself, so that no copy from before this run can pass for the file that the log belongs to.
  await countCommit(sqlite);
  sqlite.exec('PRAGMA wal_checkpoint(PASSIVE)');
}

/** The file is private because it holds password hashes. SQLite gives its side files the same mode. */
export function createPrivateFile(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
}

/** Holds a transaction on a side file until the returned function is called, or the process ends in any way. */
export function lockFile(file: string): () => Promise<void> {
  const sideFile = `${realpathSync(file)}.lock`;
  if (!existsSync(sideFile)) createPrivateFile(sideFile);
  const holder = new Sqlite({ file: sideFile });
  try {
    holder.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => {
      holder.exec('ROLLBACK');
      return holder.close();
    };
  } catch (error) {
    void holder.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Failure(`Another server is using ${file}. Stop it, or choose another file with --store.`);
  }
}

/** Refuses a file that is damaged, another program's or of a newer format, without writing to it. */
export async function openForReading(file: string): Promise<Sqlite> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Failure(`There is no store file at ${file}.`);
  checkWal(file);
  const reader = new Sqlite({ file, isReadOnly: true });
  try {
    await reader.transaction('read', async (transaction) => {
      await checkText(transaction, file, ['sqlite_master', 'store_format']);
      await checkFormat(transaction, reader);
      const [{ quick_check: verdict }] = await transaction.query<{ quick_check: string }>(
        'PRAGMA quick_check(1)',
      );
      if (verdict !== 'ok') throw new Damaged(`${file} fails SQLite's own check`);
      await checkText(transaction, file, tableNames);
    });
    return reader;
  } catch (error) {
    await reader.close();
    const { code, message } = error as Error & { code?: string };
    if (code === 'SQLITE_NOTADB')
      throw new Failure(`${file} is not a Tickwright store, or is damaged. It has been left as it is.`);
    throw code?.startsWith('SQLITE_CORRUPT') ? new Damaged(`in ${file}, the ${message}`) : error;
  }
}

/** A crash during a file's very first write leaves a journal, which a reader cannot get past. */
async function rollBack(file: string): Promise<void> {
  const sqlite = new Sqlite({ file });
  await sqlite.query('SELECT count(*) FROM sqlite_master').finally(() => sqlite.close());
}

/** Makes the file if it is not there, and keeps every other server out of it. */
export async function openForServing(file: string): Promise<Connection> {
  if (!existsSync(file)) createPrivateFile(file);
  if (existsSync(`${file}-journal`)) await rollBack(file);
  await (await openForReading(file)).close();
  const unlock = lockFile(file);
  const sqlite = new Sqlite({ file, beforeFirstWrite: prepareForWriting });
  const write = <Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> =>
    sqlite.transaction('write', (transaction) => countCommit(sqlite).then(() => work(transaction)));
  return {
    name: file,
    isShared: false,
    transaction: (kind, work) => (kind === 'write' ? write(work) : sqlite.transaction(kind, work)),
    async close(): Promise<void> {
      await sqlite.close();
      await unlock();
    },
  };
}
