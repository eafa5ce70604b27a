import type { Limits } from '../problems/limits.ts';
import type { Words } from '../world/text/sentences.ts';
import type { Status } from './wire/mssp.ts';

/** The client's end of a connection to the world, which carries the binary protocol within the process. */
export interface LinkClient {
  /** The bytes are gone once this returns. */
  message(bytes: Uint8Array): void;
  closed(): void;
  /** What the player has yet to be sent, by which the server finds slow clients. */
  unsentBytes(): number;
}

export interface WorldLink {
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface RoomFacts {
  /** The name of its zone. */
  readonly area: string;
  /** The key of the place that each leads to, by short direction. */
  readonly exits: readonly (readonly [direction: string, key: string])[];
}

/** What the telnet port needs of its server. All that a player sees of the world comes over a link. */
export interface TelnetHost {
  readonly limits: Limits;
  readonly words: Words;
  readonly allowsGuests: boolean;
  /** Whether the limits on connections let in one more from there. */
  hasRoomFor(address: string): boolean;
  /** Counts a socket that has no link against those limits, until the function that it returns is called. */
  hold(address: string): () => void;
  link(address: string, client: LinkClient): WorldLink;
  faultOfName(name: string): string | undefined;
  faultOfPassword(password: string): string | undefined;
  /** Each vital's `Component.field`, by its short name. */
  vitals(): ReadonlyMap<string, string>;
  room(key: string): RoomFacts;
  /** MSSP's variables about the world. */
  status(): Status;
  /** A socket was closed, or never let in, for passing a limit. */
  refused(address: string, limit: keyof Limits): void;
  failed(error: unknown): void;
}
