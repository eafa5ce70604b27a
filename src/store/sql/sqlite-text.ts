import { isUtf8 } from 'node:buffer';
import { Damaged } from '../errors.ts';
import type { Transaction } from './connection.ts';

/** libsql aborts the process on text that is not UTF-8, which SQLite's own check passes. So it is first read as bytes. */
export async function checkText(
  transaction: Transaction,
  file: string,
  tables: readonly string[],
): Promise<void> {
  for (const table of tables) {
    const columns = await transaction.query<{ name: string }>('SELECT name FROM pragma_table_info($1)', [
      table,
    ]);
    if (columns.length === 0) continue;
    // In any column, as damage can change a value's type too.
    const texts = columns
      .map(({ name }) => `"${name.replaceAll('"', '""')}"`)
      .map((column) => `iif(typeof(${column}) = 'text', ${column}, '') || ' '`);
    const sql = `SELECT CAST(${texts.join(' || ')} AS BLOB) AS bytes FROM ${table}`;
    for await (const rows of transaction.batches<{ bytes: Uint8Array }>(sql)) {
      if (!rows.every(({ bytes }) => isUtf8(bytes)))
        throw new Damaged(`in ${file}, the table ${table} has text that is not UTF-8`);
    }
  }
}
