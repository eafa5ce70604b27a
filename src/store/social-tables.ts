import type { Privacy, Rank } from '../protocol/social.ts';
import type { Database, Statement } from './database.ts';

/** `account` and `contact` are folded names. Guests never appear. */
export const socialTables: readonly string[] = [
  `CREATE TABLE IF NOT EXISTS social_privacy (account TEXT PRIMARY KEY, privacy TEXT NOT NULL)`,
  // One table for both lists, so that its key keeps a name from being on both.
  `CREATE TABLE IF NOT EXISTS social_contacts (
    account TEXT NOT NULL, contact TEXT NOT NULL, name TEXT NOT NULL, list TEXT NOT NULL, rank TEXT NOT NULL,
    PRIMARY KEY (account, contact))`,
  `CREATE TABLE IF NOT EXISTS social_channels (
    account TEXT PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL,
    enter_rank TEXT NOT NULL, talk_rank TEXT NOT NULL, kick_rank TEXT NOT NULL)`,
  `CREATE TABLE IF NOT EXISTS social_bans (
    channel TEXT NOT NULL, account TEXT NOT NULL, until_ms DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (channel, account))`,
];

export type ListName = 'friends' | 'ignores';

export interface ContactRow {
  readonly contact: string;
  readonly name: string;
  readonly list: ListName;
  readonly rank: Rank;
}

export interface ChannelSettings {
  /** New each time that the channel is opened. Bans hang on it, so none outlasts a closing. */
  readonly id: string;
  readonly name: string;
  readonly enter: Rank;
  readonly talk: Rank;
  readonly kick: Rank;
}

export interface Profile {
  readonly privacy: Privacy;
  readonly contacts: readonly ContactRow[];
  readonly channel: ChannelSettings | undefined;
}

export async function loadProfile(database: Database, account: string): Promise<Profile> {
  const [[chosen], contacts, [channel]] = await Promise.all([
    database.query<{ privacy: Privacy }>('SELECT privacy FROM social_privacy WHERE account = $1', [account]),
    database.query<ContactRow>('SELECT contact, name, list, rank FROM social_contacts WHERE account = $1', [
      account,
    ]),
    database.query<ChannelSettings>(
      `SELECT id, name, enter_rank AS enter, talk_rank AS talk, kick_rank AS kick
       FROM social_channels WHERE account = $1`,
      [account],
    ),
  ]);
  return { privacy: chosen?.privacy ?? 'on', contacts, channel };
}

export async function loadBanned(database: Database, channel: string, nowMs: number): Promise<string[]> {
  const sql = 'SELECT account FROM social_bans WHERE channel = $1 AND until_ms > $2';
  return (await database.query<{ account: string }>(sql, [channel, nowMs])).map((row) => row.account);
}

export function savePrivacy(account: string, privacy: Privacy): Statement[] {
  const sql = `INSERT INTO social_privacy (account, privacy) VALUES ($1, $2)
    ON CONFLICT (account) DO UPDATE SET privacy = excluded.privacy`;
  return [{ sql, params: [account, privacy] }];
}

export function saveContact(account: string, { contact, name, list, rank }: ContactRow): Statement[] {
  const sql = `INSERT INTO social_contacts (account, contact, name, list, rank) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (account, contact) DO UPDATE SET list = excluded.list, rank = excluded.rank`;
  return [{ sql, params: [account, contact, name, list, rank] }];
}

export function deleteContact(account: string, contact: string): Statement[] {
  return [
    { sql: 'DELETE FROM social_contacts WHERE account = $1 AND contact = $2', params: [account, contact] },
  ];
}

export function saveChannel(account: string, { id, name, enter, talk, kick }: ChannelSettings): Statement[] {
  const sql = `INSERT INTO social_channels (account, id, name, enter_rank, talk_rank, kick_rank)
    VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (account) DO UPDATE SET id = excluded.id, name = excluded.name,
      enter_rank = excluded.enter_rank, talk_rank = excluded.talk_rank, kick_rank = excluded.kick_rank`;
  return [{ sql, params: [account, id, name, enter, talk, kick] }];
}

export function deleteChannel(channel: ChannelSettings, account: string): Statement[] {
  return [
    { sql: 'DELETE FROM social_channels WHERE account = $1', params: [account] },
    { sql: 'DELETE FROM social_bans WHERE channel = $1', params: [channel.id] },
  ];
}

/** Also sweeps away the channel's spent bans. */
export function saveBan(channel: string, account: string, nowMs: number, untilMs: number): Statement[] {
  const sql = `INSERT INTO social_bans (channel, account, until_ms) VALUES ($1, $2, $3)
    ON CONFLICT (channel, account) DO UPDATE SET until_ms = excluded.until_ms`;
  return [
    { sql: 'DELETE FROM social_bans WHERE channel = $1 AND until_ms <= $2', params: [channel, nowMs] },
    { sql, params: [channel, account, untilMs] },
  ];
}
