import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { Failure } from '../../problems/failure.ts';
import { describeAddress, kindOf } from '../address.ts';
import { audit } from '../audit.ts';
import { asFailure } from '../errors.ts';
import { unseal } from '../image/seal.ts';
import { connect, reading } from '../sql/connect.ts';
import type { Connection, Transaction } from '../sql/connection.ts';
import { lockFile } from '../sql/sqlite-file.ts';
import { dataTableNames, hasRows } from '../sql/tables.ts';
import { upgradeFormat } from '../sql/upgrade-format.ts';
import { copyRows, copyStore, datedName, refuseRunningWorlds, withCopy } from './copy-store.ts';

const MOST_VIOLATIONS_SHOWN = 5;

export interface RestoreOptions {
  /** Restores a backup that fails its audit. */
  readonly force?: boolean;
}

async function checkBackup(backup: Connection): Promise<void> {
  await backup.transaction('read', async (transaction) => {
    for await (const rows of transaction.batches<{ bytes: Uint8Array }>('SELECT bytes FROM store_editions'))
      for (const { bytes } of rows) unseal(bytes, `the content that ${backup.name} was saved under`);
  });
  const { violations } = await audit(backup);
  if (violations.length === 0) return;
  const heading = `${backup.name} fails its audit, so nothing was restored. Use another backup, or give --force.`;
  throw new Failure([heading, ...violations.slice(0, MOST_VIOLATIONS_SHOWN)].join('\n  '));
}

function copyDurably(from: string, to: string): void {
  copyFileSync(from, to, constants.COPYFILE_EXCL);
  chmodSync(to, 0o600);
  const descriptor = openSync(to, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Byte for byte, as a store that is being replaced may be too damaged to read. */
function keepFile(file: string): string {
  const kept = datedName(`${file}.replaced`, '');
  for (const suffix of ['', '-wal', '-journal'])
    if (existsSync(file + suffix)) copyDurably(file + suffix, kept + suffix);
  return kept;
}

async function replaceFile(backup: Connection, address: string): Promise<string | undefined> {
  if (!existsSync(address)) {
    await copyStore(backup, address);
    return undefined;
  }
  const file = realpathSync(address);
  if (!statSync(file).isFile()) throw new Failure(`There is no store file at ${address}.`);
  if (file === realpathSync(backup.name)) throw new Failure(`${backup.name} is the store itself.`);
  const unlock = lockFile(file);
  try {
    return await withCopy(backup, file, (copy) => {
      const kept = keepFile(file);
      rmSync(`${file}-journal`, { force: true });
      renameSync(copy, file);
      // Last, so that a crash leaves the old store whole, or a log that is seen not to belong.
      for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
      return kept;
    });
  } finally {
    await unlock();
  }
}

/** A value that changes with any start or save of any world. */
async function progressOf(transaction: Transaction, lock = ''): Promise<{ epoch: number }[]> {
  return transaction.query(`SELECT name, epoch, sequence FROM store_worlds ORDER BY name ${lock}`);
}

async function replaceDatabase(backup: Connection, url: string): Promise<string | undefined> {
  const target = await connect(url, 'serve');
  try {
    await refuseRunningWorlds(target);
    const before = await target.transaction('read', progressOf);
    const kept = (await target.transaction('read', hasRows)) ? datedName('replaced', '.sqlite') : undefined;
    if (kept) await copyStore(target, kept);
    await target.transaction('write', async (to) => {
      await to.takeTurn();
      if (JSON.stringify(await progressOf(to, 'FOR UPDATE')) !== JSON.stringify(before))
        throw new Failure(`A server is using ${target.name}. Stop it first.`);
      await upgradeFormat(to, target.isShared);
      for (const table of dataTableNames) await to.query(`DELETE FROM ${table}`);
      await backup.transaction('read', (from) => copyRows(from, to));
      // Fences any server that was only silent, and would otherwise save over the restored world.
      const highestEpoch = Math.max(0, ...before.map(({ epoch }) => epoch));
      await to.query('UPDATE store_worlds SET epoch = epoch + $1', [highestEpoch]);
    });
    return kept;
  } finally {
    await target.close();
  }
}

/** Puts a backup in a store's place: all of it, or nothing. It gives the file that keeps what was there, if anything was. */
export async function restoreStore(
  backupFile: string,
  address: string,
  { force = false }: RestoreOptions = {},
): Promise<string | undefined> {
  const kind = kindOf(address);
  if (kindOf(backupFile) !== 'file')
    throw new Failure('A backup is a file, as "tickwright backup" writes it.');
  if (kind === 'memory') throw new Failure('A store in memory cannot be restored. Give --store.');
  return reading(backupFile, async (backup) => {
    if (!force) await checkBackup(backup);
    const replaced = kind === 'file' ? replaceFile(backup, address) : replaceDatabase(backup, address);
    return replaced.catch((error) => {
      throw asFailure(error, `The store ${describeAddress(address)} cannot be restored`);
    });
  });
}
