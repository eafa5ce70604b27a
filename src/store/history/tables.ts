import type { Transaction } from '../sql/connection.ts';

/**
 * A block has the changes of one save, and the keys that they can be found by. `world` is the world's number, and
 * `number` the save's. A world's times never go back. A row of the index covers its blocks from `first` to `last`.
 */
export const historyTables: readonly string[] = [
  `CREATE TABLE IF NOT EXISTS store_history (
    world INTEGER NOT NULL, number BIGINT NOT NULL, first_ms BIGINT NOT NULL, last_ms BIGINT NOT NULL,
    keys BYTEA NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (world, number))`,
  `CREATE TABLE IF NOT EXISTS store_history_index (
    world INTEGER NOT NULL, shard INTEGER NOT NULL, last BIGINT NOT NULL, first BIGINT NOT NULL,
    first_ms BIGINT NOT NULL, postings BYTEA NOT NULL, PRIMARY KEY (world, shard, last))`,
];

export async function hasHistoryTables(transaction: Transaction): Promise<boolean> {
  const found = await transaction.tableNames();
  return found.includes('store_history') && found.includes('store_history_index');
}

/** A store of either format may lack them. */
export async function ensureHistoryTables(transaction: Transaction): Promise<void> {
  if (!(await hasHistoryTables(transaction))) for (const sql of historyTables) await transaction.query(sql);
}
