import { type Address, receiverOf, routeOf } from '../../game/parcels/addresses.ts';
import type { Bookings } from '../../game/reconcile/upgrade.ts';
import type { Parcel } from '../../world/parcels.ts';
import { bodyOf, bookThings } from '../bodies.ts';
import { seal, unsealJson } from '../image/seal.ts';
import { lostSaves } from '../persistence.ts';
import { BATCH_ROWS, insertRows, placesFor, type Transaction, type Value } from '../sql/connection.ts';
import type { WorldRow } from '../sql/read-world.ts';
import type { ParcelRewrite, SaveBase, SealedParcel, StoredParcel, WaitingParcel } from '../store.ts';
import { hasParcelTables } from './tables.ts';

export function unsealParcel({ id, body }: Pick<SealedParcel, 'id' | 'body'>): Parcel {
  return unsealJson(body, `the parcel ${id}`);
}

/** A name that was only claimed, by a login that never finished, is nobody's. */
async function isKnown(transaction: Transaction, { kind, name }: Address): Promise<boolean> {
  const sql =
    kind === 'world'
      ? 'SELECT 1 FROM store_worlds WHERE name = $1'
      : `SELECT 1 FROM accounts WHERE account = $1
         UNION ALL SELECT 1 FROM store_characters WHERE name = $1 AND (id IS NOT NULL OR body IS NOT NULL)`;
  return (await transaction.query(sql, [name])).length > 0;
}

/** Nothing, if there is nobody of that name. */
async function countWaiting(transaction: Transaction, address: Address): Promise<number | undefined> {
  if (!(await isKnown(transaction, address))) return undefined;
  const sql = 'SELECT count(*) AS count FROM store_parcels WHERE kind = $1 AND receiver = $2';
  return (await transaction.query<{ count: number }>(sql, [address.kind, address.name]))[0].count;
}

/** Each goes to its receiver, or is addressed back to its sender. */
export async function insertParcels(
  transaction: Transaction,
  world: WorldRow,
  { sent, mostWaiting }: SaveBase,
): Promise<void> {
  const counts = new Map<string, number | undefined>();
  const rows: Value[][] = [];
  for (const parcel of sent) {
    const receiver = receiverOf(parcel);
    const key = `${receiver.kind} ${receiver.name}`;
    const waiting = counts.has(key) ? counts.get(key) : await countWaiting(transaction, receiver);
    counts.set(key, waiting === undefined ? undefined : waiting + 1);
    const { kind, name, returned } = routeOf(parcel, world.name, waiting, mostWaiting);
    rows.push([
      parcel.id,
      kind,
      name,
      world.name,
      returned,
      world.heard_ms,
      world.edition,
      seal(bodyOf(parcel)),
    ]);
  }
  await insertRows(
    transaction,
    'store_parcels (id, kind, receiver, from_world, returned, sent_ms, edition, body)',
    rows,
  );
}

/** Gives what the ledger must be told: a parcel may have been converted on its way in, or in the store since it was read. */
export async function deleteParcels(
  transaction: Transaction,
  world: string,
  taken: readonly Parcel[],
): Promise<Bookings> {
  const bookings: Bookings = new Map();
  // In the order in which a conversion locks them.
  const sorted = taken.toSorted((one, other) => one.id - other.id);
  for (let first = 0; first < sorted.length; first += BATCH_ROWS) {
    const some = sorted.slice(first, first + BATCH_ROWS);
    const sql = `DELETE FROM store_parcels WHERE id IN (${placesFor(some)}) RETURNING id, body`;
    const deleted = await transaction.query<SealedParcel>(
      sql,
      some.map(({ id }) => id),
    );
    if (deleted.length < some.length) throw lostSaves(`a parcel that the world ${world} has taken`);
    for (const parcel of some) bookThings(bookings, parcel, 1);
    for (const row of deleted) bookThings(bookings, unsealParcel(row), -1);
  }
  return bookings;
}

/** Those for a world and for the characters that it holds, oldest first. */
export function waitingParcels(transaction: Transaction, world: string): Promise<WaitingParcel[]> {
  return transaction.query(
    `SELECT id, '' AS receiver, sent_ms FROM store_parcels WHERE kind = 'world' AND receiver = $1
     UNION ALL SELECT store_parcels.id, receiver, sent_ms FROM store_characters
       JOIN store_parcels ON kind = 'character' AND receiver = name WHERE holder = $1
     ORDER BY 3, 1`,
    [world],
  );
}

/** A batch, at most. */
export async function readParcels(transaction: Transaction, ids: readonly number[]): Promise<StoredParcel[]> {
  type Row = Omit<StoredParcel, 'fromWorld' | 'awayMs'> & { from_world: string; sent_ms: number };
  const sql = `SELECT * FROM store_parcels WHERE id IN (${placesFor(ids)}) ORDER BY sent_ms, id`;
  const [rows, nowMs] = [await transaction.query<Row>(sql, ids), await transaction.nowMs()];
  return rows.map(({ id, edition, body, from_world, returned, sent_ms }) => ({
    id,
    edition,
    body,
    fromWorld: from_world,
    returned,
    awayMs: Math.max(0, nowMs - sent_ms),
  }));
}

export async function parcelsOutside(
  transaction: Transaction,
  edition: string,
  afterId: number,
): Promise<SealedParcel[]> {
  if (!(await hasParcelTables(transaction))) return [];
  const sql = `SELECT id, edition, body FROM store_parcels WHERE id > $1 AND edition <> $2 ORDER BY id LIMIT ${BATCH_ROWS}`;
  return transaction.query(sql, [afterId, edition]);
}

/** Passes over any that has been taken or converted since it was read. It gives what the ledger must be told. */
export async function updateParcels(
  transaction: Transaction,
  edition: string,
  changes: readonly ParcelRewrite[],
): Promise<Bookings> {
  const bookings: Bookings = new Map();
  for (const { before, after } of changes) {
    const written = await transaction.query(
      'UPDATE store_parcels SET body = $3, edition = $4 WHERE id = $1 AND body = $2 RETURNING id',
      [before.id, before.body, seal(bodyOf(after)), edition],
    );
    if (written.length === 0) continue;
    bookThings(bookings, after, 1);
    bookThings(bookings, unsealParcel(before), -1);
  }
  return bookings;
}

/** Every parcel, for those who count the whole store. */
export async function* allParcels(transaction: Transaction): AsyncIterable<SealedParcel> {
  if (!(await hasParcelTables(transaction))) return;
  for await (const rows of transaction.batches<SealedParcel>('SELECT id, edition, body FROM store_parcels'))
    yield* rows;
}
