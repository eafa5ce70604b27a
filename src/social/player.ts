import { randomUUID } from 'node:crypto';
import type { Limits } from '../problems/limits.ts';
import { RateLimiter, ratePer } from '../problems/rate-limit.ts';
import { foldName } from '../protocol/names.ts';
import type { Privacy, Rank } from '../protocol/social.ts';
import type { ChannelSettings, ListName } from '../store/social-tables.ts';
import { usualWords } from '../world/text/sentences.ts';
import { encode, type News } from './news.ts';
import { type Membership, type Person, type Presence, personOf } from './presence.ts';

export interface Arrival {
  readonly name: string;
  readonly guest: boolean;
  readonly muted: boolean;
  /** What a muted player is told on trying to chat. */
  readonly mutedText?: string;
  /**
   * Takes one whole ServerMessage, which may be shared with other players and must not be changed.
   * One that `mustArrive` is worth sending again if the socket turns out to be dead.
   */
  send(bytes: Uint8Array, mustArrive: boolean): void;
}

/** A name on one of a player's lists. */
export interface Entry {
  readonly person: Person;
  readonly list: ListName;
  rank: Rank;
  /** The world that the player was last shown them in. */
  shownIn: string | undefined;
}

/** Someone who is in this world. */
export class Player implements Person {
  readonly id: string;
  readonly key: string;
  readonly name: string;
  readonly guest: boolean;
  muted: boolean;
  mutedText: string | undefined;
  /** Requests that were waiting when the player left still run, but no longer show them to anyone. */
  state: 'loading' | 'online' | 'left' | 'failed' = 'loading';
  privacy: Privacy = 'on';
  /** Friends and ignores together, by id. */
  readonly entries = new Map<string, Entry>();
  owns: ChannelSettings | undefined;
  seat: Membership | undefined;
  /** Stands for the member list that the player was last sent. */
  shownMembers = '';
  readonly chats: RateLimiter;
  readonly requests: RateLimiter;
  /** Settles when all that the player has asked for is answered. */
  work: Promise<void> = Promise.resolve();

  constructor(
    private readonly arrival: Arrival,
    limits: Limits,
    private readonly onError: (error: unknown) => void,
    readonly words = usualWords,
  ) {
    this.name = arrival.name;
    this.guest = arrival.guest;
    this.muted = arrival.muted;
    this.mutedText = arrival.mutedText;
    this.key = foldName(arrival.name);
    this.id = arrival.guest ? randomUUID() : this.key;
    this.chats = new RateLimiter(ratePer(limits.chatsPerTenSeconds, 10_000));
    this.requests = new RateLimiter(ratePer(limits.socialRequestsPerMinute, 60_000));
  }

  listed(list: ListName): Entry[] {
    return [...this.entries.values()].filter((entry) => entry.list === list);
  }

  ignores(person: Person): boolean {
    return this.entries.get(person.id)?.list === 'ignores';
  }

  presence(world: string, address: string): Presence {
    const { privacy, owns, seat } = this;
    const friends = privacy === 'friends' || owns ? this.listed('friends') : [];
    return {
      ...personOf(this),
      world,
      address,
      privacy,
      friends: friends.map(({ person, rank }) => [person.id, rank]),
      ignores: this.listed('ignores').map(({ person }) => person.id),
      owns,
      seat,
    };
  }

  tell(news: News, mustArrive = false): void {
    this.send(encode(news), mustArrive);
  }

  /** One broken socket must not keep the news from the players after it. */
  send(bytes: Uint8Array, mustArrive = false): void {
    try {
      this.arrival.send(bytes, mustArrive);
    } catch (error) {
      this.onError(error);
    }
  }
}
