import type { NamedValues } from '../ecs/schema.ts';
import type { Place } from '../problems/problems.ts';
import type { Direction } from './directions.ts';

/** `ZONE:REF`, in upper case. */
export type Key = string;

export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** Slot name to count. */
export type Slots = Readonly<Record<string, number>>;

/** One copy of a record inside another. In a room or a container its tile is 0,0. */
export interface Placement extends Tile {
  readonly key: Key;
  readonly outOfPlay: boolean;
}

export interface Exit {
  readonly direction: Direction;
  readonly to: Key;
  /** On a map, the tile that it is taken from. Without one, it is taken by walking off that edge. */
  readonly from?: Tile;
  /** Where it comes out. Always an open tile; 0,0 in a room. */
  readonly arrival: Tile;
}

/** Who gets a copy of a zone, as its header's `Instance` says. */
export interface Instancing {
  readonly per: 'player' | 'party';
  readonly kept: boolean;
}

export interface LocationRecord {
  /** A map may have several in one direction. */
  readonly exits: readonly Exit[];
  /** Where new players may appear. Empty unless it has `Start`. */
  readonly starts: readonly Tile[];
  /** How long a dropped thing is its dropper's alone. 0 makes drops public at once. */
  readonly privateDropsMs: number;
  /** Its zone's. */
  readonly instancing?: Instancing;
}

export interface Barrier {
  readonly exit: Direction;
  readonly allow: readonly string[];
  readonly deny: readonly string[];
}

/** A message that is absent has a default. An empty one is silence. */
export interface Messages {
  readonly reset?: string;
  readonly cleanup?: string;
  readonly enter?: string;
  readonly exit?: string;
}

/**
 * A zone record: all that never changes about the things made from it. It is plain JSON, because the
 * store keeps the archetype of everything that it holds. Keywords are in upper case.
 * A plugin declares the values of its own zone fields by augmenting this interface.
 */
export interface Archetype {
  readonly key: Key;
  /** Former keys, whose stored things become this record's. */
  readonly was: readonly Key[];
  readonly at: Place;
  readonly name: string;
  readonly description: string;
  readonly aliases: readonly string[];
  /** `YEW` may come before any alias, and `SHORT:BOW` only before `BOW`. */
  readonly qualifiers: readonly string[];
  readonly writing?: string;
  readonly looks: string;
  readonly gender: 'male' | 'female' | 'neutral' | 'it';
  /** Its object type, in lower case. */
  readonly type?: string;

  readonly location?: LocationRecord;
  readonly isNarrative: boolean;
  readonly isContainer: boolean;
  /** A creature that is no player: a plugin's component or field makes it one. */
  readonly isNpc: boolean;
  readonly isPlayer: boolean;
  /** It is built into its place, and may stand on a blocked tile. */
  readonly isFixture?: boolean;
  /** It has `Amount`. Otherwise `amount` is 1. */
  readonly isStackable: boolean;
  readonly amount: number;
  readonly capacity?: number;
  /** Free of loops, and in a stable order: as written, then those that name this record. */
  readonly contents: readonly Placement[];

  /** Command, or long direction name, in upper case, to the refusal's text. `HIT` is read as `COMBAT`. */
  readonly vetoes: Readonly<Record<string, string>>;
  readonly messages: Messages;
  readonly barrier?: Barrier;
  /** Records of its zone that must be back in play before it resets. */
  readonly waitsFor: readonly Key[];

  readonly body?: Slots;
  /** With the default of one hand filled in where it applies. */
  readonly holdable?: Slots;
  readonly wearable?: Slots;
  readonly wieldable?: Slots;
  /** What it has in use when it is made, in the order to apply them. */
  readonly equipment: readonly { readonly key: Key; readonly use: 'held' | 'worn' | 'wielded' }[];

  /** Its components by schema name, each with every field's starting value. */
  readonly components: Readonly<Record<string, NamedValues>>;
}
