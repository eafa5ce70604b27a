import { foldName } from '../protocol/names.ts';
import type { Privacy, Rank } from '../protocol/social.ts';
import type { ChannelSettings } from '../store/social-tables.ts';

export interface Person {
  /** An account's folded name. A guest's is random and lasts one stay, so a namesake inherits nothing. */
  readonly id: string;
  /** The folded name. */
  readonly key: string;
  readonly name: string;
  readonly guest: boolean;
}

/** A place in a channel. */
export interface Membership {
  readonly channel: string;
  readonly sinceMs: number;
}

/** What every world knows of one online player. Only the player's own world writes it. */
export interface Presence extends Person {
  readonly world: string;
  /** The network address of that world's process. */
  readonly address: string;
  readonly privacy: Privacy;
  /** Each friend's id and rank. Left empty unless the privacy mode or a channel depends on it. */
  readonly friends: readonly (readonly [string, Rank])[];
  readonly ignores: readonly string[];
  readonly owns: ChannelSettings | undefined;
  readonly seat: Membership | undefined;
}

export function accountNamed(name: string): Person {
  const key = foldName(name);
  return { id: key, key, name, guest: false };
}

export function personOf({ id, key, name, guest }: Person): Person {
  return { id, key, name, guest };
}

/** The one rule of privacy. A viewer who fails it must get the same answers as if the player were offline. */
export function maySee(viewer: Person, presence: Presence): boolean {
  if (presence.privacy === 'off' || presence.ignores.includes(viewer.id)) return false;
  return presence.privacy === 'on' || presence.friends.some(([id]) => id === viewer.id);
}
