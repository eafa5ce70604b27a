import { bytesOf } from '../image/columns.ts';
import { seal } from '../image/seal.ts';
import { insertRows, type Transaction } from '../sql/connection.ts';
import type { Block } from './block-writer.ts';
import { addSegment, SHARDS } from './key-index.ts';

export const SAVES_PER_SEGMENT = 256;
/** For each world. It is small because a save may have to wait for the transaction. */
const BLOCKS_PRUNED_AT_ONCE = 256;

/** A save's part of the history. Its times are by the server's steady clock, from which the store works out its own. */
export interface SavedHistory extends Block {
  /** When the save was last sent to the store. */
  sentMs: number;
}

async function addBlock(
  transaction: Transaction,
  world: number,
  number: number,
  history: SavedHistory,
): Promise<void> {
  const [previous] = await transaction.query<{ last_ms: number }>(
    'SELECT last_ms FROM store_history WHERE world = $1 ORDER BY number DESC LIMIT 1',
    [world],
  );
  const beganMs = Math.round((await transaction.nowMs()) - (history.sentMs - history.firstMs));
  const firstMs = Math.max(beganMs, previous?.last_ms ?? 0);
  const lastMs = firstMs + Math.floor(history.lastMs - history.firstMs);
  await insertRows(transaction, 'store_history (world, number, first_ms, last_ms, keys, bytes)', [
    [world, number, firstMs, lastMs, bytesOf(history.keys), seal(history.bytes)],
  ]);
}

/** In the transaction of the save with that number. */
export async function writeHistory(
  transaction: Transaction,
  world: number,
  number: number,
  history: SavedHistory | undefined,
): Promise<void> {
  if (history) await addBlock(transaction, world, number, history);
  if (number % SAVES_PER_SEGMENT === 0) await addSegment(transaction, world);
}

const ALL_SHARDS = Array.from({ length: SHARDS }, (_, shard) => shard).join(', ');

/** Deletes a batch of the blocks that are older than `keptMs`, of every world. It gives whether more may be left. */
export async function pruneHistory(transaction: Transaction, keptMs: number): Promise<boolean> {
  const oldestKeptMs = (await transaction.nowMs()) - keptMs;
  const worlds = await transaction.query<{ world: number }>(
    'SELECT number AS world FROM store_worlds ORDER BY number',
  );
  let hasMore = false;
  for (const { world } of worlds) {
    const oldest = await transaction.query<{ number: number; last_ms: number }>(
      `SELECT number, last_ms FROM store_history WHERE world = $1 ORDER BY number LIMIT ${BLOCKS_PRUNED_AT_ONCE}`,
      [world],
    );
    const expired = oldest.filter(({ last_ms }) => last_ms < oldestKeptMs);
    if (expired.length === 0) continue;
    const upTo = [world, expired[expired.length - 1].number];
    await transaction.query('DELETE FROM store_history WHERE world = $1 AND number <= $2', upTo);
    await transaction.query(
      `DELETE FROM store_history_index WHERE world = $1 AND shard IN (${ALL_SHARDS}) AND last <= $2`,
      upTo,
    );
    hasMore ||= expired.length === BLOCKS_PRUNED_AT_ONCE;
  }
  return hasMore;
}
