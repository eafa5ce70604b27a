import type { Key } from '../content/archetype.ts';
import type { NamedValues } from '../ecs/schema.ts';
import type { Request } from '../protocol/requests.ts';
import type { Parcel, ReturnReason } from '../world/parcels.ts';
import type { SavedCharacter } from './characters/saved.ts';
import type { Edit } from './edits/edit.ts';

export interface Login {
  readonly kind: 'login';
  readonly name: string;
  readonly guest: boolean;
  /** Without one, a new character is made. */
  readonly character?: SavedCharacter;
  /** Where a new character appears, in place of a start tile. */
  readonly at?: { readonly location: Key; readonly x: number; readonly y: number };
}

/** The offer of a parcel. If it is not taken in that tick, it stays in the store. */
export interface Delivery {
  readonly kind: 'parcel';
  /** A character's name, or '' for the world. */
  readonly receiver: string;
  readonly parcel: Parcel;
  readonly fromWorld: string;
  readonly returned: ReturnReason | '';
  /** How long it has been on its way, which counts against `runsOffline` timers. */
  readonly awayMs: number;
  /** The player has been told already that it waits. */
  readonly isRepeat: boolean;
}

/** A call of `server.submit`. `key` is '' if it has none. */
export interface Submission {
  readonly kind: 'submit';
  readonly name: string;
  readonly values: NamedValues;
  readonly key: string;
}

/** What an admin changes. */
export interface EditInput {
  readonly kind: 'edit';
  readonly edit: Edit;
  /** The offline character that it takes from, which this world has claimed. */
  readonly character?: SavedCharacter;
  /** Its player has an account, so a parcel will reach them if they are not here. */
  readonly byParcel?: boolean;
}

/** All that reaches a world from outside. Content, seed and these, tick by tick, decide its state. */
export type Input = PlayerInput | Delivery | Submission | EditInput;

export type PlayerInput =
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

/** Someone who left in this tick, whose login was refused, or who was edited while offline. */
export interface Departure {
  readonly name: string;
  readonly reason: 'logged-out' | 'world-full' | 'edited';
  /** The request that asked to log out, whose reply is due once this tick is saved. Otherwise 0. */
  readonly request: number;
  /** To be stored with this tick. A guest has none. */
  readonly character: SavedCharacter | undefined;
}
