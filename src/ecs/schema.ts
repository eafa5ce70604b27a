import type { FieldType, FieldValue } from '../protocol/layouts.ts';

export type Audience = 'everyone' | 'owner' | 'nobody';

/**
 * Values outside the columns are named, so that they survive a change of schema: an enum is its
 * word, a `ref` its `ZONE:REF`, an `entity` a permanent id, and a duration or timer milliseconds.
 */
export type NamedValues = Readonly<Record<string, FieldValue>>;

export interface FieldSchema {
  readonly name: string;
  readonly type: FieldType;
  readonly doc?: string;
  /** For a timer, the delay that it starts with; 0 leaves it stopped. */
  readonly default: FieldValue;
  readonly min?: number;
  /** For a list, the most items. */
  readonly max?: number;
  /** A record's fields. A list has one, which describes each item. */
  readonly fields?: readonly FieldSchema[];
  /** An enum's words. Empty for any other type. */
  readonly values: readonly string[];
  /** The component's, unless the field says otherwise. */
  readonly seenBy: Audience;
  readonly saved: boolean;
  /** Former names, whose saved values this field takes over. */
  readonly was: readonly string[];
  /** Former enum word to present one. */
  readonly valuesWere: Readonly<Record<string, string>>;
  /** The designer accepts that saved values which no longer fit take the default. */
  readonly discardUnfit: boolean;
  /** A timer that goes on running while its owner is logged out. */
  readonly runsOffline: boolean;
}

export interface ComponentSchema {
  readonly name: string;
  readonly doc?: string;
  readonly saved: boolean;
  readonly seenBy: Audience;
  /** The engine keeps its invariants: zones cannot set it by name, and only the engine writes it. */
  readonly managed: boolean;
  /** The field that rows are found by. It makes the component a table. */
  readonly key?: string;
  readonly fields: readonly FieldSchema[];
  readonly was: readonly string[];
  /** Former fields whose saved values the designer gives up. */
  readonly discarded: readonly string[];
}

/** The most tiles in a `range`. Every player sees at least this far. */
export const LONGEST_RANGE = 16;

export interface RequestSchema {
  readonly name: string;
  readonly doc?: string;
  /** Words that start it when typed. */
  readonly commands: readonly string[];
  /** Whether it names a thing, which the player must carry or first walk up to. */
  readonly target: boolean;
  /** The player comes only within this many tiles of the target. */
  readonly range?: number;
  /** The player comes on until nothing hides the target. */
  readonly needsSight?: boolean;
  /** It does not interrupt what the player is doing. */
  readonly quiet?: boolean;
  /** Only a player with this role may make it. */
  readonly role?: string;
  /** It is in the menus of things with any of these components, and of no others. */
  readonly menu?: readonly string[];
  readonly menuOrder?: number;
  readonly fields: readonly FieldSchema[];
}

export interface EventSchema {
  readonly name: string;
  readonly doc?: string;
  readonly fields: readonly FieldSchema[];
}

/** The shipped schemas (the core's and the plugins') in order of name, then the game's in order of file name. */
export interface Schemas {
  readonly components: readonly ComponentSchema[];
  /** Former components whose saved values the designer gives up. */
  readonly discardedComponents: readonly string[];
  readonly requests: readonly RequestSchema[];
  readonly events: readonly EventSchema[];
  /** What `server.submit` and parcels bring. No client sees them. */
  readonly inputs: readonly EventSchema[];
  /** The shipped components that are not `tunable`, so that a game may take their names for its own. */
  readonly overridable: readonly string[];
  readonly overridableEvents: readonly string[];
  /** Each shipped component whose name the game has taken, to the name that it has in `components`. */
  readonly shadowed: Readonly<Record<string, string>>;
  readonly shadowedEvents: Readonly<Record<string, string>>;
}
