import type { Database } from './database.ts';
import { placesFor } from './sql/connection.ts';

/** `account` is the folded name. Of passwords, tokens and tickets, only hashes are kept. Guests never appear. */
export const accountTables: readonly string[] = [
  `CREATE TABLE IF NOT EXISTS accounts (
    account TEXT PRIMARY KEY, name TEXT NOT NULL, password_hash TEXT, identity_id TEXT UNIQUE,
    roles TEXT NOT NULL DEFAULT '',
    stamp INTEGER NOT NULL DEFAULT 0,
    stamp_reason TEXT NOT NULL DEFAULT '', stamp_note TEXT NOT NULL DEFAULT '',
    banned_until_ms DOUBLE PRECISION NOT NULL DEFAULT 0, ban_note TEXT NOT NULL DEFAULT '',
    muted_until_ms DOUBLE PRECISION NOT NULL DEFAULT 0,
    token_hash TEXT, token_until_ms DOUBLE PRECISION NOT NULL DEFAULT 0,
    ticket_hash TEXT, ticket_world TEXT, ticket_until_ms DOUBLE PRECISION NOT NULL DEFAULT 0)`,
];

export interface Account {
  readonly account: string;
  /** As its owner spells it. */
  readonly name: string;
  readonly password_hash: string | null;
  /** Joined by spaces. */
  readonly roles: string;
  /** Rises with each kick, ban or new password. A login that began under an older one is void. */
  readonly stamp: number;
  readonly stamp_reason: string;
  readonly stamp_note: string;
  readonly banned_until_ms: number;
  readonly ban_note: string;
  readonly muted_until_ms: number;
  readonly token_hash: string | null;
  readonly token_until_ms: number;
  readonly ticket_hash: string | null;
  readonly ticket_world: string | null;
  readonly ticket_until_ms: number;
}

type Changes = Partial<Omit<Account, 'account' | 'name' | 'stamp'>>;

/** The `token_until_ms` of a token that an operator ended. Its hash is kept, so that its holder can be told why. */
export const REVOKED = -1;

const NAMES_PER_QUERY = 500;

export async function findAccounts(database: Database, accounts: readonly string[]): Promise<Account[]> {
  const found: Account[] = [];
  for (let first = 0; first < accounts.length; first += NAMES_PER_QUERY) {
    const some = accounts.slice(first, first + NAMES_PER_QUERY);
    const sql = `SELECT * FROM accounts WHERE account IN (${placesFor(some)})`;
    found.push(...(await database.query<Account>(sql, some)));
  }
  return found;
}

export async function findAccount(database: Database, account: string): Promise<Account | undefined> {
  return (await findAccounts(database, [account]))[0];
}

export async function findIdentity(database: Database, id: string): Promise<Account | undefined> {
  return (await database.query<Account>('SELECT * FROM accounts WHERE identity_id = $1', [id]))[0];
}

/** Undefined if the name or the identity is taken. */
export async function createAccount(
  database: Database,
  account: string,
  name: string,
  proof: { readonly passwordHash?: string; readonly identity?: string },
): Promise<Account | undefined> {
  const sql = `INSERT INTO accounts (account, name, password_hash, identity_id) VALUES ($1, $2, $3, $4)
    ON CONFLICT DO NOTHING RETURNING *`;
  const params = [account, name, proof.passwordHash ?? null, proof.identity ?? null];
  return (await database.query<Account>(sql, params))[0];
}

/** Undefined if there is no such account. Giving a `stamp_reason` ends its sessions, tokens and tickets. */
export async function changeAccount(
  database: Database,
  account: string,
  changes: Changes,
): Promise<Account | undefined> {
  const columns = Object.keys(changes).map((column, index) => `${column} = $${index + 2}`);
  if (changes.stamp_reason)
    columns.push('stamp = stamp + 1', `token_until_ms = ${REVOKED}`, 'ticket_hash = NULL');
  const sql = `UPDATE accounts SET ${columns.join(', ')} WHERE account = $1 RETURNING *`;
  return (await database.query<Account>(sql, [account, ...Object.values(changes)]))[0];
}

/**
 * Makes `token` the account's one resume token, and spends any ticket. Undefined if the stamp has risen since
 * the account was read, or if `shown`, the hash of the token or ticket that let them in, is no longer good.
 */
export async function openSession(
  database: Database,
  { account, stamp }: Account,
  token: { readonly hash: string; readonly untilMs: number },
  shown = '',
): Promise<Account | undefined> {
  const sql = `UPDATE accounts SET token_hash = $1, token_until_ms = $2, ticket_hash = NULL
    WHERE account = $3 AND stamp = $4 AND ($5 = '' OR token_hash = $5 OR ticket_hash = $5) RETURNING *`;
  return (await database.query<Account>(sql, [token.hash, token.untilMs, account, stamp, shown]))[0];
}

/** A newer token, from a login in another world, is left alone. */
export function closeSession(database: Database, account: string, tokenHash: string): Promise<void> {
  const sql = 'UPDATE accounts SET token_hash = NULL WHERE account = $1 AND token_hash = $2';
  return database.transaction([{ sql, params: [account, tokenHash] }]);
}

/** The ticket is not stored if the stamp has risen since the account was read. */
export function saveTicket(
  database: Database,
  { account, stamp }: Account,
  ticket: { readonly hash: string; readonly world: string; readonly untilMs: number },
): Promise<void> {
  const sql = `UPDATE accounts SET ticket_hash = $1, ticket_world = $2, ticket_until_ms = $3
    WHERE account = $4 AND stamp = $5`;
  return database.transaction([{ sql, params: [ticket.hash, ticket.world, ticket.untilMs, account, stamp] }]);
}
