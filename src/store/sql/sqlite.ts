import { pathToFileURL } from 'node:url';
import type Libsql from 'libsql';
import { loadNativePackage } from '../../problems/native-package.ts';
import { BATCH_ROWS, type Connection, type Transaction, type Value } from './connection.ts';

const MOST_STATEMENTS_KEPT = 256;
const BUSY_MS = 5000;

export interface SqliteOptions {
  /** Without one, it is in memory. */
  readonly file?: string;
  readonly isReadOnly?: boolean;
  /** Settings that alter the file, and so wait until there is something to write: a refused store is left untouched. */
  readonly beforeFirstWrite?: (sqlite: Sqlite) => Promise<void>;
  /** For a simulation: its clock, and whether several worlds run on this one connection, each by its lease. */
  readonly now?: () => number;
  readonly isShared?: boolean;
}

/** libsql gives a blob as a Buffer or as an ArrayBuffer. */
function withBytes<Row>(row: unknown): Row {
  const values = row as Record<string, unknown>;
  for (const [name, value] of Object.entries(values))
    if (value instanceof ArrayBuffer) values[name] = Buffer.from(value);
  return row as Row;
}

/** A SQLite connection. Statements block the thread that calls them. */
export class Sqlite implements Connection, Transaction {
  readonly name: string;
  readonly isShared: boolean;
  private readonly database: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();
  private hasWritten = false;
  private lastTransaction: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: SqliteOptions = {}) {
    const { file, isReadOnly, isShared = false } = options;
    this.name = file ?? 'memory';
    this.isShared = isShared;
    const Database = loadNativePackage<typeof Libsql>('libsql', 'for SQLite stores');
    // libsql ignores its own `readonly` option, and takes some plain names for URLs.
    this.database = new Database(
      file ? `${pathToFileURL(file).href}?mode=${isReadOnly ? 'ro' : 'rw'}` : ':memory:',
    );
    this.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }

  /** Outside any transaction. */
  exec(sql: string): void {
    this.database.exec(sql);
  }

  transaction<Result>(
    kind: 'read' | 'write',
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const result = this.lastTransaction.then(async () => {
      if (kind === 'write' && !this.hasWritten) await this.options.beforeFirstWrite?.(this);
      this.hasWritten ||= kind === 'write';
      this.exec(kind === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN');
      try {
        const answer = await work(this);
        this.exec('COMMIT');
        return answer;
      } catch (error) {
        // A statement that failed can hold on to its error, and a full disk rolls back by itself.
        this.statements.clear();
        if (this.database.inTransaction) this.exec('ROLLBACK');
        throw error;
      }
    });
    this.lastTransaction = result.catch(() => {});
    return result;
  }

  async query<Row>(sql: string, params: readonly Value[] = []): Promise<Row[]> {
    if (this.statements.size === MOST_STATEMENTS_KEPT) this.statements.clear();
    const statement = this.statements.get(sql) ?? this.database.prepare(sql.replace(/\$(\d+)/g, '?$1'));
    this.statements.set(sql, statement);
    // Always as a list of these types: a boolean or a lone Buffer aborts the process.
    const bound = params.map((value) =>
      value instanceof Uint8Array
        ? Buffer.from(value.buffer, value.byteOffset, value.length)
        : (value ?? null),
    );
    return statement.all(bound).map(withBytes<Row>);
  }

  async *batches<Row>(sql: string): AsyncIterable<Row[]> {
    const batch: Row[] = [];
    for (const row of this.database.prepare(sql).iterate([])) {
      if (batch.push(withBytes(row)) === BATCH_ROWS) yield batch.splice(0);
    }
    if (batch.length > 0) yield batch;
  }

  async nowMs(): Promise<number> {
    return (this.options.now ?? Date.now)();
  }

  async tableNames(): Promise<string[]> {
    const tables = await this.query<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'");
    return tables.map(({ name }) => name);
  }

  /** Writers take turns anyway. */
  async takeTurn(): Promise<void> {}

  async close(): Promise<void> {
    await this.lastTransaction;
    this.statements.clear();
    this.database.close();
  }
}
