import { leaversOf, unsealBody } from '../bodies.ts';
import { discard } from '../image/columns.ts';
import { CharacterRelease } from '../image/free-characters.ts';
import { pack } from '../image/patch.ts';
import { seal } from '../image/seal.ts';
import type { ClaimAnswer, Lease, OfflineCharacter, Rewrite, SealedCharacter } from '../store.ts';
import { BATCH_ROWS, placesFor, type Transaction } from './connection.ts';
import { findWorld, livenessOf, namesIn, readImage, type WorldRow } from './read-world.ts';
import { appendChange, enterInLedger, holdLease, releaseAll, writeLeavers } from './write-world.ts';

interface CharacterRow extends Omit<OfflineCharacter, 'body'> {
  readonly holder: string;
  readonly id: number | null;
  readonly body: Uint8Array | null;
  readonly left_ms: number;
}

export async function claim(
  transaction: Transaction,
  lease: Lease,
  name: string,
  isShared: boolean,
): Promise<ClaimAnswer> {
  const { heard_ms: nowMs } = await holdLease(transaction, lease);
  const [{ holder, id, body, edition, revision, left_ms }] = await transaction.query<CharacterRow>(
    `INSERT INTO store_characters (name, holder) VALUES ($1, $2)
     ON CONFLICT (name) DO UPDATE SET holder = coalesce(store_characters.holder, excluded.holder) RETURNING *`,
    [name, lease.world],
  );
  if (holder !== lease.world) {
    const row = (await findWorld(transaction, holder)) as WorldRow;
    return { kind: 'held', world: holder, liveness: await livenessOf(transaction, row, isShared) };
  }
  if (id !== null) return { kind: 'held', world: holder, liveness: 'running' };
  const character = body === null ? undefined : { name, body: unsealBody({ name, body }), edition, revision };
  return { kind: 'claimed', character, awayMs: Math.max(0, nowMs - left_ms) };
}

export async function release(transaction: Transaction, lease: Lease, name: string): Promise<void> {
  await holdLease(transaction, lease);
  const sql = 'UPDATE store_characters SET holder = NULL WHERE name = $1 AND holder = $2 AND id IS NULL';
  await transaction.query(sql, [name, lease.world]);
}

export async function fence(transaction: Transaction, world: string, isShared: boolean): Promise<void> {
  const [row] = await transaction.query<WorldRow>(
    'UPDATE store_worlds SET epoch = epoch WHERE name = $1 RETURNING *',
    [world],
  );
  if ((await livenessOf(transaction, row, isShared)) === 'running') return;
  await transaction.query(
    'UPDATE store_worlds SET epoch = epoch + 1, lease_ms = 0, players = 0 WHERE name = $1',
    [world],
  );
  await releaseAll(transaction, world);
  const names = await namesIn(transaction, world);
  if (names.size === 0) return;

  const image = await readImage(transaction, row);
  const { characters, patch, head } = new CharacterRelease(image);
  discard(image);
  await appendChange(transaction, world, row.newest_change + 1, pack(patch));
  await transaction.query(
    'UPDATE store_worlds SET head = $2, newest_change = newest_change + 1 WHERE name = $1',
    [world, seal(JSON.stringify(head))],
  );
  await writeLeavers(transaction, leaversOf(characters, names), row.edition, row.heard_ms);
}

export async function offlineContentVersions(transaction: Transaction): Promise<string[]> {
  const rows = await transaction.query<{ id: string }>(
    'SELECT id FROM store_editions WHERE EXISTS (SELECT 1 FROM store_characters WHERE edition = store_editions.id)',
  );
  return rows.map(({ id }) => id);
}

export function offlineOutside(
  transaction: Transaction,
  editions: readonly string[],
  afterName: string,
): Promise<SealedCharacter[]> {
  return transaction.query(
    `SELECT name, body, edition, revision FROM store_characters
     WHERE name > $1 AND edition NOT IN (${placesFor(editions, 2)})
     ORDER BY name LIMIT ${BATCH_ROWS}`,
    [afterName, ...editions],
  );
}

export async function rewrite(
  transaction: Transaction,
  lease: Lease,
  rewrites: readonly Rewrite[],
): Promise<void> {
  await holdLease(transaction, lease);
  for (const { name, body, edition, revision, ledger } of rewrites) {
    const written = await transaction.query(
      `UPDATE store_characters SET body = $2, edition = $3, revision = revision + 1
       WHERE name = $1 AND revision = $4 AND coalesce(holder, $5) = $5 RETURNING name`,
      [name, seal(body), edition, revision, lease.world],
    );
    if (written.length > 0) await enterInLedger(transaction, lease.world, ledger);
  }
}
