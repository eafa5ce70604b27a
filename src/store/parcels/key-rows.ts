import type { Crossings } from '../../world/parcels.ts';
import { lostSaves } from '../persistence.ts';
import type { Transaction } from '../sql/connection.ts';
import { findWorld, livenessOf, type WorldRow } from '../sql/read-world.ts';
import type { KeyAnswer } from '../store.ts';

/** The caller holds the world's lease. */
export async function claimKey(
  transaction: Transaction,
  world: string,
  key: string,
  isShared: boolean,
): Promise<KeyAnswer> {
  const [{ holder, outcome }] = await transaction.query<{ holder: string; outcome: string | null }>(
    `INSERT INTO store_keys (key, holder) VALUES ($1, $2)
     ON CONFLICT (key) DO UPDATE SET holder = store_keys.holder RETURNING holder, outcome`,
    [key, world],
  );
  if (outcome !== null) return { kind: 'used', outcome: JSON.parse(outcome) };
  if (holder === world) return { kind: 'claimed' };
  const row = (await findWorld(transaction, holder)) as WorldRow;
  return { kind: 'held', world: holder, liveness: await livenessOf(transaction, row, isShared) };
}

export async function saveKeys(
  transaction: Transaction,
  world: string,
  keys: Crossings['keys'],
): Promise<void> {
  for (const { key, outcome } of keys) {
    if (key === '') continue;
    const written = await transaction.query(
      'UPDATE store_keys SET holder = NULL, outcome = $3 WHERE key = $1 AND holder = $2 RETURNING key',
      [key, world, JSON.stringify(outcome)],
    );
    if (written.length === 0) throw lostSaves(`the claim of the world ${world} to a submitted key`);
  }
}

export async function releaseKey(transaction: Transaction, world: string, key: string): Promise<void> {
  await transaction.query('DELETE FROM store_keys WHERE key = $1 AND holder = $2', [key, world]);
}

/** For a world that can no longer save what it ran. */
export async function releaseKeys(transaction: Transaction, world: string): Promise<void> {
  await transaction.query('DELETE FROM store_keys WHERE holder = $1', [world]);
}
