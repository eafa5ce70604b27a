import type { Archetype, Key } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import type { NamedValues } from '../ecs/schema.ts';
import type { Moved } from './containment/transfer.ts';
import type { Outcome } from './methods/outcome.ts';
import type { World } from './public-world.ts';

/** Where a parcel's things were, for one that comes back and has no character to go to. */
export interface Source {
  /** The permanent id of what held them, or 0 if they lay on the floor. */
  readonly holder: number;
  readonly location?: Key;
  readonly x: number;
  readonly y: number;
}

/** Things and a message on their way to a character or a world. It refers to nothing that is in a world. */
export interface Parcel {
  /** From the sending world's range of permanent ids. */
  readonly id: number;
  /** A character's name as it was given, or a world's name. */
  readonly to: string;
  readonly isForWorld: boolean;
  /** The name of the player who sent it, or ''. */
  readonly from: string;
  readonly isFromGuest: boolean;
  readonly source?: Source;
  /** What the receiver is told in place of the usual sentence, or ''. */
  readonly line: string;
  /** The name of an input, or ''. */
  readonly name: string;
  readonly values: NamedValues;
  /** As a character's are saved. The outermost have the parent 0. */
  readonly things: readonly {
    readonly parent: number;
    readonly components: Readonly<Record<string, NamedValues>>;
  }[];
  readonly retired: readonly Archetype[];
  /** In place of things: what an admin takes from the receiver. */
  readonly take?: AdminTake;
  /** In place of things: how such a take ended, for the world that sent it. */
  readonly report?: { readonly parcel: number; readonly outcome: AdminOutcome };
}

/** It names one thing by its permanent id, or a record. */
export interface AdminTake {
  readonly id?: number;
  readonly record?: string;
  readonly amount?: number;
  /** The account that is sent the things. Without it they are destroyed. */
  readonly to?: string;
}

export interface AdminOutcome {
  readonly kind: 'done' | 'refused';
  /** A sentence for the admin and the log. */
  readonly text: string;
}

export type ReturnReason = 'no-such-name' | 'too-many-waiting';

/** What a hook is told of the parcel that it is called for. */
export interface ArrivedParcel {
  /** The character that has it now, or `NONE` if it came to the world. */
  readonly receiver: Entity;
  /** The name of the character or the world that it was sent to. */
  readonly to: string;
  /** The name of the player who sent it, or ''. */
  readonly from: string;
  readonly fromWorld: string;
  /** Why it came back, or '' if it did not. */
  readonly returned: ReturnReason | '';
  /** Each thing, or the stack that it joined. */
  readonly things: readonly Entity[];
}

/** `parcel` is there only if the input came in one. A refusal is handed to whoever called `submit`. */
export type InputHook<Values> = (
  world: World,
  values: Values,
  parcel?: ArrivedParcel,
  // biome-ignore lint/suspicious/noConfusingVoidType: most hooks answer nothing
) => Outcome | Moved | void;

/** How a submitted input ended. `failed` means that its hook threw. */
export type InputOutcome =
  | { readonly kind: 'done' }
  | { readonly kind: 'refused' | 'failed'; readonly reason: string; readonly text: string };

/** What has crossed between a world and its store since the last save, which empties each list. */
export interface Crossings {
  readonly sent: Parcel[];
  readonly taken: Parcel[];
  readonly keys: { readonly key: string; readonly outcome: InputOutcome }[];
}
