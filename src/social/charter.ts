import { type Rank, ranks } from '../protocol/social.ts';
import type { Database } from '../store/database.ts';
import { type ChannelSettings, loadProfile } from '../store/social-tables.ts';
import { type Card, type Person, personOf } from './cards.ts';

/** All that an owner has decided about their channel. */
export interface Charter extends ChannelSettings {
  readonly owner: Person;
  /** By id. */
  readonly friends: ReadonlyMap<string, Rank>;
  readonly ignores: readonly string[];
}

export function charterOnCard(card: Card): Charter | undefined {
  const { owns, friends, ignores } = card;
  return owns && { ...owns, owner: personOf(card), friends: new Map(friends), ignores };
}

export async function storedCharter(database: Database, owner: Person): Promise<Charter | undefined> {
  const { channel, contacts } = await loadProfile(database, owner.id);
  const friends = contacts.filter((row) => row.list === 'friends');
  const ignores = contacts.filter((row) => row.list === 'ignores').map((row) => row.contact);
  return (
    channel && { ...channel, owner, friends: new Map(friends.map((row) => [row.contact, row.rank])), ignores }
  );
}

export function rankIn(charter: Charter, person: Person): Rank {
  return person.id === charter.owner.id ? 'owner' : (charter.friends.get(person.id) ?? 'guest');
}

export function isBelow(rank: Rank, other: Rank): boolean {
  return ranks.indexOf(rank) < ranks.indexOf(other);
}

/** Highest rank first, then longest seated. Every world gets the same order, and so displaces the same member. */
export function bySeniority(charter: Charter): (a: Card, b: Card) => number {
  const height = (card: Card): number => ranks.indexOf(rankIn(charter, card));
  const since = (card: Card): number => card.seat?.sinceMs ?? 0;
  return (a, b) => height(b) - height(a) || since(a) - since(b) || (a.id < b.id ? -1 : 1);
}
