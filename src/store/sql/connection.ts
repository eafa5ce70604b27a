import type { SqlValue } from '../database.ts';

export type Value = SqlValue | Uint8Array;

/** The statements of one transaction. Parameters are written `$1`, `$2`. */
export interface Transaction {
  query<Row>(sql: string, params?: readonly Value[]): Promise<Row[]>;
  /** For more rows than should be in memory at once. */
  batches<Row>(sql: string): AsyncIterable<Row[]>;
  /** By the database's clock, which all its worlds share. */
  nowMs(): Promise<number>;
  tableNames(): Promise<string[]>;
  /** Until the transaction ends, no other that asks for this goes on. */
  takeTurn(): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Connection {
  /** What messages call the database. */
  readonly name: string;
  /** Whether other servers can be using it at the same time. */
  readonly isShared: boolean;
  /** A `read` sees one moment throughout, and cannot write. */
  transaction<Result>(
    kind: 'read' | 'write',
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result>;
  close(): Promise<void>;
}

export const BATCH_ROWS = 200;

/** `$1, $2, …`, one for each value. */
export function placesFor(values: readonly unknown[], first = 1): string {
  return values.map((_, index) => `$${first + index}`).join(', ');
}

/** Few statements, as each is a round trip. `into` is `table (columns)`. */
export async function insertRows<Row = never>(
  transaction: Transaction,
  into: string,
  rows: readonly (readonly Value[])[],
  onConflict = '',
): Promise<Row[]> {
  const returned: Row[] = [];
  for (let first = 0; first < rows.length; first += BATCH_ROWS) {
    const some = rows.slice(first, first + BATCH_ROWS);
    const places = some.map((row, at) => `(${placesFor(row, at * row.length + 1)})`);
    const sql = `INSERT INTO ${into} VALUES ${places.join(', ')} ${onConflict}`;
    returned.push(...(await transaction.query<Row>(sql, some.flat())));
  }
  return returned;
}
