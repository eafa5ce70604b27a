import type { Key } from '../content/archetype.ts';
import type { Request } from '../protocol/requests.ts';
import type { SavedCharacter } from './characters/saved.ts';

export interface Login {
  readonly kind: 'login';
  readonly name: string;
  readonly guest: boolean;
  /** Without one, a new character is made. */
  readonly character?: SavedCharacter;
  /** Where a new character appears, in place of a start tile. */
  readonly at?: { readonly location: Key; readonly x: number; readonly y: number };
}

/** All that reaches a world from outside. Content, seed and these, tick by tick, decide its state. */
export type Input =
  | Login
  | { readonly kind: 'request'; readonly name: string; readonly request: Request }
  /** The socket dropped, and the character lingers. */
  | { readonly kind: 'disconnect'; readonly name: string }
  /** A new socket has taken the character over. */
  | { readonly kind: 'reconnect'; readonly name: string }
  /** Logs the character out in this tick, fight or no fight. */
  | { readonly kind: 'kick'; readonly name: string }
  | { readonly kind: 'ignores'; readonly name: string; readonly foldedNames: readonly string[] }
  /** `text` is what the player is told on trying to speak. */
  | { readonly kind: 'mute'; readonly name: string; readonly isMuted: boolean; readonly text?: string }
  | { readonly kind: 'roles'; readonly name: string; readonly roles: readonly string[] }
  /** `shownTo` has the folded names of those from whom a hidden player is not hidden. */
  | {
      readonly kind: 'privacy';
      readonly name: string;
      readonly isHidden: boolean;
      readonly shownTo?: readonly string[];
    };

/** Someone who left in this tick, or whose login was refused. */
export interface Departure {
  readonly name: string;
  readonly reason: 'logged-out' | 'world-full';
  /** The request that asked to log out, whose reply is due once this tick is saved. Otherwise 0. */
  readonly request: number;
  /** To be stored with this tick. A guest has none. */
  readonly character: SavedCharacter | undefined;
}
