import { Failure } from '../../problems/failure.ts';
import { accountTables } from '../account-tables.ts';
import { Damaged } from '../errors.ts';
import { historyTables } from '../history/tables.ts';
import { socialTables } from '../social-tables.ts';
import type { Connection, Transaction } from './connection.ts';
import { addedTables, FORMAT_VERSION, formatOf, upgradeFormat } from './upgrade-format.ts';

const worldTables: readonly string[] = [
  'CREATE TABLE IF NOT EXISTS store_format (version INTEGER NOT NULL)',
  'CREATE TABLE IF NOT EXISTS store_editions (id TEXT PRIMARY KEY, bytes BYTEA NOT NULL)',
  `CREATE TABLE IF NOT EXISTS store_worlds (
    name TEXT PRIMARY KEY, number INTEGER NOT NULL UNIQUE, epoch BIGINT NOT NULL, sequence BIGINT NOT NULL,
    heard_ms BIGINT NOT NULL DEFAULT 0, lease_ms BIGINT NOT NULL DEFAULT 0,
    url TEXT NOT NULL DEFAULT '', players INTEGER NOT NULL DEFAULT 0,
    edition TEXT NOT NULL DEFAULT '', head BYTEA,
    oldest_change BIGINT NOT NULL DEFAULT 1, newest_change BIGINT NOT NULL DEFAULT 0)`,
  'CREATE TABLE IF NOT EXISTS store_legends (world TEXT PRIMARY KEY, bytes BYTEA NOT NULL)',
  `CREATE TABLE IF NOT EXISTS store_pages (
    world TEXT NOT NULL, page INTEGER NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (world, page))`,
  `CREATE TABLE IF NOT EXISTS store_changes (
    world TEXT NOT NULL, number BIGINT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (world, number))`,
  `CREATE TABLE IF NOT EXISTS store_ledger (
    world TEXT NOT NULL, record TEXT NOT NULL, units BIGINT NOT NULL, PRIMARY KEY (world, record))`,
  // A character is either `body`, saved under `edition`, or the thing `id` in its holder's columns. Never both.
  `CREATE TABLE IF NOT EXISTS store_characters (
    name TEXT PRIMARY KEY, holder TEXT, id BIGINT, edition TEXT,
    revision BIGINT NOT NULL DEFAULT 0, left_ms BIGINT NOT NULL DEFAULT 0, body BYTEA)`,
  'CREATE INDEX IF NOT EXISTS store_characters_by_holder ON store_characters (holder)',
  'CREATE INDEX IF NOT EXISTS store_characters_by_edition ON store_characters (edition)',
];

const statements = [...worldTables, ...accountTables, ...socialTables, ...addedTables, ...historyTables];

function namesOfTables(all: readonly string[]): string[] {
  return all.flatMap((sql) => /^CREATE TABLE IF NOT EXISTS (\w+)/.exec(sql)?.[1] ?? []);
}

export const tableNames: readonly string[] = namesOfTables(statements);

/** Those that a store of this format must have. A world's start adds the history's if they are not there. */
function requiredTables(format: number): readonly string[] {
  const optional = namesOfTables([...historyTables, ...(format === 1 ? addedTables : [])]);
  return tableNames.filter((table) => !optional.includes(table));
}

/** All but the table that only says what kind of store this is. */
export const dataTableNames = tableNames.filter((table) => table !== 'store_format');

/** Those of them that this store has. */
export async function dataTablesIn(transaction: Transaction): Promise<string[]> {
  const found = await transaction.tableNames();
  return dataTableNames.filter((table) => found.includes(table));
}

/** What makes an empty store. */
export const creationStatements = [
  ...statements,
  `INSERT INTO store_format (version) VALUES (${FORMAT_VERSION})`,
];

/** Whether a store is there yet. It throws if something else is. A shared database may have others' tables too. */
export async function checkFormat(
  transaction: Transaction,
  { name, isShared }: Connection,
): Promise<boolean> {
  const found = await transaction.tableNames();
  if (!found.includes('store_format')) {
    const foreign = found.find((table) => !isShared || tableNames.includes(table));
    if (foreign === undefined) return false;
    throw new Failure(
      `${name} is not a Tickwright store: it has another program's tables. It has been left as it is.`,
    );
  }
  const format = await formatOf(transaction);
  if (format !== undefined && format !== 1 && format !== FORMAT_VERSION) {
    throw new Failure(
      `${name} has format ${Number(format)}, from a newer Tickwright: this one reads format ${FORMAT_VERSION}. It has been left as it is.`,
    );
  }
  const missing = format ? requiredTables(format).find((table) => !found.includes(table)) : 'store_format';
  if (missing) throw new Damaged(`${name} has lost its table ${missing}`);
  return true;
}

export async function ensureTables(transaction: Transaction, connection: Connection): Promise<void> {
  await transaction.takeTurn();
  if (await checkFormat(transaction, connection)) return upgradeFormat(transaction, connection.isShared);
  for (const sql of creationStatements) await transaction.query(sql);
}

export async function hasRows(transaction: Transaction): Promise<boolean> {
  for (const table of await dataTablesIn(transaction))
    if ((await transaction.query(`SELECT 1 FROM ${table} LIMIT 1`)).length > 0) return true;
  return false;
}
