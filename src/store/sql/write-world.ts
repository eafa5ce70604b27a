import type { ImageMetadata } from '../../game/image/world-state.ts';
import { writeHistory } from '../history/write-history.ts';
import { seal } from '../image/seal.ts';
import { releaseKeys, saveKeys } from '../parcels/key-rows.ts';
import { deleteParcels, insertParcels } from '../parcels/parcel-rows.ts';
import { Fenced, lostSaves } from '../persistence.ts';
import type { Lease, Leaver, LedgerEntries, Page, Save, SaveBase, WholeSave, WorldStatus } from '../store.ts';
import { insertRows, type Transaction } from './connection.ts';
import { findWorld, statusOf, type WorldRow } from './read-world.ts';
import { writeSleeping } from './sleeping-instances.ts';
import { upgradeFormat } from './upgrade-format.ts';

/** Renews a lease, and locks the world's row, so that it cannot be fenced until this transaction ends. */
export async function holdLease(transaction: Transaction, { world, epoch }: Lease): Promise<WorldRow> {
  const sql = 'UPDATE store_worlds SET heard_ms = $3 WHERE name = $1 AND epoch = $2 RETURNING *';
  const [row] = await transaction.query<WorldRow>(sql, [world, epoch, await transaction.nowMs()]);
  if (row) return row;
  throw new Fenced(
    `The world ${world} was silent past its lease, and has been fenced. It cannot save again: restart it.`,
  );
}

export async function enterInLedger(
  transaction: Transaction,
  world: string,
  entries: LedgerEntries,
): Promise<void> {
  await insertRows(
    transaction,
    'store_ledger (world, record, units)',
    entries.map(([record, units]) => [world, record, units]),
    'ON CONFLICT (world, record) DO UPDATE SET units = store_ledger.units + excluded.units',
  );
}

/** Stores them as offline, and frees them. */
export async function writeLeavers(
  transaction: Transaction,
  leavers: readonly Leaver[],
  edition: string,
  leftMs: number,
): Promise<void> {
  await insertRows(
    transaction,
    'store_characters (name, body, edition, left_ms)',
    leavers.map(({ name, body, awayMs = 0 }) => [name, seal(body), edition, leftMs - awayMs]),
    `ON CONFLICT (name) DO UPDATE SET holder = NULL, id = NULL, body = excluded.body, edition = excluded.edition,
      left_ms = excluded.left_ms, revision = store_characters.revision + 1`,
  );
}

export async function releaseAll(transaction: Transaction, world: string): Promise<void> {
  await transaction.query('UPDATE store_characters SET holder = NULL WHERE holder = $1 AND id IS NULL', [
    world,
  ]);
  await releaseKeys(transaction, world);
}

/** A database that fails over may lose a claim that it had confirmed, and then give the character to another world. */
async function checkClaims(transaction: Transaction, world: string, save: SaveBase): Promise<void> {
  const names = new Set([...save.arrivals, ...save.leavers].map(({ name }) => name));
  const rows = await insertRows<{ name: string; holder: string | null }>(
    transaction,
    'store_characters (holder, name)',
    [...names].map((name) => [world, name]),
    'ON CONFLICT (name) DO UPDATE SET holder = store_characters.holder RETURNING name, holder',
  );
  const lost = rows.find(({ holder }) => holder !== world);
  if (lost) throw lostSaves(`the claim of the world ${world} to ${lost.name}`);
}

async function writePages(transaction: Transaction, world: string, pages: readonly Page[]): Promise<void> {
  const rows = pages.map(({ page, bytes }) => [world, page, bytes]);
  const replace = 'ON CONFLICT (world, page) DO UPDATE SET bytes = excluded.bytes';
  await insertRows(transaction, 'store_pages (world, page, bytes)', rows, replace);
}

async function writeMetadata(transaction: Transaction, world: string, legend: ImageMetadata): Promise<void> {
  const replace = 'ON CONFLICT (world) DO UPDATE SET bytes = excluded.bytes';
  await insertRows(
    transaction,
    'store_legends (world, bytes)',
    [[world, seal(JSON.stringify(legend))]],
    replace,
  );
}

export async function appendChange(
  transaction: Transaction,
  world: string,
  number: number,
  bytes: Uint8Array,
): Promise<void> {
  await insertRows(transaction, 'store_changes (world, number, bytes)', [[world, number, seal(bytes)]]);
}

/** `row` is the world's as this save leaves it. */
async function writeCommon(transaction: Transaction, row: WorldRow, save: SaveBase): Promise<void> {
  const { name, edition, oldest_change, newest_change, heard_ms } = row;
  await transaction.query(
    `UPDATE store_worlds SET sequence = $2, head = $3, players = $4, edition = $5, oldest_change = $6, newest_change = $7
     WHERE name = $1`,
    [
      name,
      save.sequence,
      seal(JSON.stringify(save.head)),
      save.players,
      edition,
      oldest_change,
      newest_change,
    ],
  );
  await checkClaims(transaction, name, save);
  await enterInLedger(transaction, name, save.ledger);
  await writeLeavers(transaction, save.leavers, edition, heard_ms);
  await insertRows(
    transaction,
    'store_characters (name, holder, id)',
    save.arrivals.map((arrival) => [arrival.name, name, arrival.id]),
    `ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, id = excluded.id, body = NULL, edition = NULL,
      revision = store_characters.revision + 1`,
  );
  await writeSleeping(transaction, name, save);
  await insertParcels(transaction, row, save);
  await enterInLedger(transaction, name, [...(await deleteParcels(transaction, name, save.taken))]);
  await saveKeys(transaction, name, save.keys);
  await writeHistory(transaction, row.number, save.sequence, save.history);
}

async function writeChanges(transaction: Transaction, row: WorldRow, save: Save): Promise<void> {
  const { legend, change, pages, oldestChange } = save;
  if (legend) await writeMetadata(transaction, row.name, legend);
  if (change && change.number >= oldestChange)
    await appendChange(transaction, row.name, change.number, change.bytes);
  await writePages(
    transaction,
    row.name,
    pages.map(({ page, bytes }) => ({ page, bytes: seal(bytes) })),
  );
  if (oldestChange > row.oldest_change)
    await transaction.query('DELETE FROM store_changes WHERE world = $1 AND number < $2', [
      row.name,
      oldestChange,
    ]);
  await writeCommon(
    transaction,
    { ...row, oldest_change: oldestChange, newest_change: change?.number ?? row.newest_change },
    save,
  );
}

/** The caller has taken its turn, so no other world is about to use a content version that this one sweeps away. */
async function writeWhole(transaction: Transaction, row: WorldRow, save: WholeSave): Promise<void> {
  const { id, bytes } = save.edition;
  if (bytes)
    await insertRows(transaction, 'store_editions (id, bytes)', [[id, bytes]], 'ON CONFLICT (id) DO NOTHING');
  await transaction.query('DELETE FROM store_changes WHERE world = $1', [row.name]);
  await transaction.query('DELETE FROM store_pages WHERE world = $1', [row.name]);
  await writeMetadata(transaction, row.name, save.legend);
  await writePages(transaction, row.name, save.pages);
  await writeCommon(transaction, { ...row, edition: id, oldest_change: 1, newest_change: 0 }, save);
  await transaction.query(
    `DELETE FROM store_editions WHERE id NOT IN (SELECT edition FROM store_worlds)
     AND NOT EXISTS (SELECT 1 FROM store_characters WHERE edition = store_editions.id)
     AND NOT EXISTS (SELECT 1 FROM store_parcels WHERE edition = store_editions.id)`,
  );
}

export async function writeSave(
  transaction: Transaction,
  lease: Lease,
  save: Save | WholeSave,
): Promise<void> {
  if ('edition' in save) await transaction.takeTurn();
  const row = await holdLease(transaction, lease);
  // It was committed before, and only the answer was lost.
  if (row.sequence >= save.sequence) return;
  // A change means nothing without those before it.
  if (row.sequence < save.sequence - 1) throw lostSaves(`saves of the world ${lease.world}`);
  await ('edition' in save ? writeWhole(transaction, row, save) : writeChanges(transaction, row, save));
}

export async function takeOver(
  transaction: Transaction,
  world: string,
  found: WorldStatus,
  leaseMs: number,
  save: WholeSave,
  isShared: boolean,
): Promise<boolean> {
  await transaction.takeTurn();
  if (found.epoch === 0) {
    if ((await statusOf(transaction, await findWorld(transaction, world), true)).number !== found.number)
      return false;
    await insertRows(
      transaction,
      'store_worlds (name, number, epoch, sequence)',
      [[world, found.number, 0, 0]],
      'ON CONFLICT DO NOTHING',
    );
  }
  const [row] = await transaction.query<WorldRow>(
    `UPDATE store_worlds SET epoch = epoch + 1, lease_ms = $5, url = ''
     WHERE name = $1 AND epoch = $2 AND sequence = $3 AND heard_ms = $4 RETURNING *`,
    [world, found.epoch, found.sequence, found.heardMs, leaseMs],
  );
  if (!row) return false;
  // Only now, so that a start which is refused leaves the store to the version that wrote it.
  await upgradeFormat(transaction, isShared, world);
  // The row still says when the world was last heard from, which is when those whom it held count as having left.
  await writeWhole(transaction, row, save);
  await releaseAll(transaction, world);
  await holdLease(transaction, { world, epoch: row.epoch });
  return true;
}
