import type { Transaction } from '../sql/connection.ts';

export const parcelTables: readonly string[] = [
  // `receiver` is a world's name or a character's folded name, as `kind` says. `body` is saved under `edition`.
  `CREATE TABLE IF NOT EXISTS store_parcels (
    id BIGINT PRIMARY KEY, kind TEXT NOT NULL, receiver TEXT NOT NULL, from_world TEXT NOT NULL,
    returned TEXT NOT NULL, sent_ms BIGINT NOT NULL, edition TEXT NOT NULL, body BYTEA NOT NULL)`,
  'CREATE INDEX IF NOT EXISTS store_parcels_by_receiver ON store_parcels (kind, receiver)',
  'CREATE INDEX IF NOT EXISTS store_parcels_by_edition ON store_parcels (edition)',
  // A submitted key has either the world that is about to run it, or the outcome that was saved.
  'CREATE TABLE IF NOT EXISTS store_keys (key TEXT PRIMARY KEY, holder TEXT, outcome TEXT)',
  'CREATE INDEX IF NOT EXISTS store_keys_by_holder ON store_keys (holder)',
];

/** A format-1 store is read as it is, until a world starts on it. */
export async function hasParcelTables(transaction: Transaction): Promise<boolean> {
  return (await transaction.tableNames()).includes('store_parcels');
}
