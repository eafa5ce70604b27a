import { Failure } from '../../problems/failure.ts';
import { ensureHistoryTables } from '../history/tables.ts';
import { parcelTables } from '../parcels/tables.ts';
import type { Transaction } from './connection.ts';
import { sleepingInstancesTable } from './sleeping-instances.ts';

export const FORMAT_VERSION = 2;

/** What format 1 lacks. */
export const addedTables: readonly string[] = [...parcelTables, sleepingInstancesTable];

export async function formatOf(transaction: Transaction): Promise<number | undefined> {
  return (await transaction.query<{ version: number }>('SELECT version FROM store_format'))[0]?.version;
}

/**
 * Takes a format-1 store to format 2. The caller has taken its turn. A server of format 1 would sweep away the content
 * that parcels are saved under, so none may be running, and any that is only silent is fenced.
 */
export async function upgradeFormat(
  transaction: Transaction,
  isShared: boolean,
  exceptWorld = '',
): Promise<void> {
  await ensureHistoryTables(transaction);
  if ((await formatOf(transaction)) === FORMAT_VERSION) return;
  const others = await transaction.query<{ name: string; until_ms: number }>(
    `UPDATE store_worlds SET epoch = epoch + 1 WHERE name <> $1 AND lease_ms > 0
     RETURNING name, heard_ms + lease_ms AS until_ms`,
    [exceptWorld],
  );
  const nowMs = await transaction.nowMs();
  const running = isShared && others.find(({ until_ms }) => until_ms >= nowMs);
  if (running) {
    throw new Failure(
      `The store must go from format 1 to ${FORMAT_VERSION}, but an older Tickwright is running the world ${running.name} on it. Stop every world first. One that was killed counts as running for ten seconds.`,
    );
  }
  for (const sql of addedTables) await transaction.query(sql);
  await transaction.query('UPDATE store_format SET version = $1', [FORMAT_VERSION]);
}
