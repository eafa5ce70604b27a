import type { Parcel } from '../world/parcels.ts';
import type { Account } from './account-tables.ts';
import type { Database } from './database.ts';
import { unsealParcel } from './parcels/parcel-rows.ts';

/** An account, and where its character is. */
export interface StoredPlayer extends Account {
  readonly holder: string | null;
  readonly left_ms: number | null;
}

interface PlayerSearch {
  /** A part of a folded name. */
  readonly text: string;
  readonly online?: boolean;
  readonly offset: number;
  readonly limit: number;
}

const MOST_PARCELS = 100;

/** Only the accounts that `picked` gives are joined, since a character's row is large. */
function withCharacters(picked: string): string {
  return `SELECT picked.*, holder, left_ms FROM (${picked}) AS picked
    LEFT JOIN store_characters ON store_characters.name = account ORDER BY account`;
}

export async function findPlayer(database: Database, account: string): Promise<StoredPlayer | undefined> {
  const sql = withCharacters('SELECT * FROM accounts WHERE account = $1');
  return (await database.query<StoredPlayer>(sql, [account]))[0];
}

export async function listPlayers(
  database: Database,
  { text, online, offset, limit }: PlayerSearch,
): Promise<{ players: StoredPlayer[]; total: number }> {
  const held = "(SELECT name FROM store_characters WHERE holder > '')";
  const presence = online === undefined ? '' : `AND account ${online ? 'IN' : 'NOT IN'} ${held}`;
  const fitting = `FROM accounts WHERE account LIKE $1 ESCAPE '!' ${presence}`;
  const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`;
  const page = withCharacters(`SELECT * ${fitting} ORDER BY account LIMIT $2 OFFSET $3`);
  const players = await database.query<StoredPlayer>(page, [pattern, limit, offset]);
  const [{ total }] = await database.query<{ total: number }>(`SELECT count(*) AS total ${fitting}`, [
    pattern,
  ]);
  return { players, total };
}

/** The oldest of those that wait for a character. */
export async function parcelsFor(
  database: Database,
  name: string,
): Promise<{ parcel: Parcel; sentMs: number }[]> {
  const rows = await database.query<{ id: number; body: Uint8Array; sent_ms: number }>(
    `SELECT id, body, sent_ms FROM store_parcels WHERE kind = 'character' AND receiver = $1
     ORDER BY sent_ms, id LIMIT ${MOST_PARCELS}`,
    [name],
  );
  return rows.map((row) => ({ parcel: unsealParcel(row), sentMs: row.sent_ms }));
}
