import type { Limits } from '../problems/limits.ts';
import type { Database, Statement } from '../store/database.ts';
import type { Bans } from './channels/bans.ts';
import type { Channels } from './channels/channels.ts';
import type { Directory } from './directory.ts';
import type { Peers } from './peers.ts';
import type { Player } from './player.ts';
import { accountNamed, type Person } from './presence.ts';
import type { PrivateMessages } from './private-messages.ts';
import type { Watchers } from './watchers.ts';

/** The parts of the service that a request's handler may use. */
export interface Context {
  readonly database: Database;
  readonly limits: Limits;
  /** This world's, by folded name. */
  readonly players: ReadonlyMap<string, Player>;
  readonly directory: Directory;
  readonly watchers: Watchers;
  readonly channels: Channels;
  readonly bans: Bans;
  readonly privateMessages: PrivateMessages;
  readonly peers: Peers;
  now(): number;
  isAccount(name: string): Promise<string | undefined>;
  /** Makes a change to the player known to every world. */
  announce(player: Player): void;
  /** Tells this world's game whom the player ignores. */
  reportIgnores(player: Player): void;
  /** Tells it from whom to hide the player in `who`. */
  reportPrivacy(player: Player): void;
}

export async function findAccount(context: Context, name: string): Promise<Person | undefined> {
  const found = await context.isAccount(name);
  return found === undefined ? undefined : accountNamed(found);
}

/**
 * Stores a fact about these people, unless one is a guest.
 * Requests call it before they change anything else, so a failed write changes nothing.
 */
export async function store(context: Context, about: readonly Person[], write: Statement[]): Promise<void> {
  if (!about.some((person) => person.guest)) await context.database.transaction(write);
}
