import { type Rank, ranks } from '../../protocol/social.ts';
import type { Database } from '../../store/database.ts';
import { type ChannelSettings, loadProfile } from '../../store/social-tables.ts';
import { type Person, type Presence, personOf } from '../presence.ts';

/** A channel's settings, with its owner's friends and ignores, which decide who may do what in it. */
export interface ChannelPolicy extends ChannelSettings {
  readonly owner: Person;
  /** Each friend's rank, by the friend's id. */
  readonly friends: ReadonlyMap<string, Rank>;
  readonly ignores: readonly string[];
}

export function policyInPresence(presence: Presence): ChannelPolicy | undefined {
  const { owns, friends, ignores } = presence;
  return owns && { ...owns, owner: personOf(presence), friends: new Map(friends), ignores };
}

export async function storedPolicy(database: Database, owner: Person): Promise<ChannelPolicy | undefined> {
  const { channel, contacts } = await loadProfile(database, owner.id);
  const friends = contacts.filter((row) => row.list === 'friends');
  const ignores = contacts.filter((row) => row.list === 'ignores').map((row) => row.contact);
  return (
    channel && { ...channel, owner, friends: new Map(friends.map((row) => [row.contact, row.rank])), ignores }
  );
}

export function rankIn(policy: ChannelPolicy, person: Person): Rank {
  return person.id === policy.owner.id ? 'owner' : (policy.friends.get(person.id) ?? 'guest');
}

export function isBelow(rank: Rank, other: Rank): boolean {
  return ranks.indexOf(rank) < ranks.indexOf(other);
}

/** Highest rank first, then longest in the channel. Every world gets the same order, and so displaces the same member. */
export function bySeniority(policy: ChannelPolicy): (a: Presence, b: Presence) => number {
  const height = (presence: Presence): number => ranks.indexOf(rankIn(policy, presence));
  const since = (presence: Presence): number => presence.seat?.sinceMs ?? 0;
  return (a, b) => height(b) - height(a) || since(a) - since(b) || (a.id < b.id ? -1 : 1);
}
