import type { Entity } from '../ecs/columns.ts';
import type { Requests } from '../ecs/generated.ts';
import type { NamedValues } from '../ecs/schema.ts';
import type { EventKind, WorldEvent } from '../things/events.ts';
import type { MethodHooks } from '../things/method-tables.ts';
import type { ObjectType } from '../things/methods.ts';
import type { Rules } from '../things/rules.ts';
import type { DialogueHook, RequestHandler, World } from '../things/world.ts';

/** Runs once a tick. Its function's name is its name in logs, metrics and flame graphs. */
export type System = (world: World) => void;

/** The engine's systems that a game's may go before or after. */
export type Phase = 'dispatchRequests' | 'advanceNpcs' | 'advancePlayers' | 'settleReports' | 'fireTimers';

/** A bare system runs after `fireTimers`. */
export type Scheduled =
  System | { readonly run: System; readonly before: Phase } | { readonly run: System; readonly after: Phase };

/** Who a game's own identity provider says a client is. */
export interface Identity {
  /** The provider's permanent id for them. */
  readonly id: string;
  /** The character's name, if they have none yet. */
  readonly name: string;
}

export interface Hooks extends MethodHooks {
  /** Called late in the tick with each event of one kind, or of every kind under `all`. */
  readonly events?: { readonly [Kind in EventKind | 'all']?: (world: World, event: WorldEvent) => void };
  /** By `Component.field`. A timer with no handler calls its thing's `process` method. */
  readonly timers?: Readonly<Record<string, (world: World, thing: Entity) => void>>;
  /** By the name that a dialogue's choice gives. A refusal undoes the choice. */
  readonly dialogue?: Readonly<Record<string, DialogueHook>>;
  /** Checks the proof that a client gives in place of a password. It runs outside the tick. */
  readonly identify?: (proof: string) => Promise<Identity | undefined> | Identity | undefined;
}

/** A stored thing as a migration sees it, with its components under the names that they were saved with. */
export interface StoredThing {
  /** `ZONE:REF` */
  key: string;
  amount: number;
  readonly components: Record<string, { -readonly [Field in keyof NamedValues]: NamedValues[Field] }>;
}

export interface GameDefinition {
  readonly systems?: readonly Scheduled[];
  readonly types?: readonly ObjectType[];
  readonly requests?: { readonly [Name in keyof Requests]?: RequestHandler<Requests[Name]> } & {
    // biome-ignore lint/suspicious/noExplicitAny: until `tickwright generate` has run, only the schema knows the fields
    readonly [name: string]: RequestHandler<any> | undefined;
  };
  readonly hooks?: Hooks;
  readonly rules?: Partial<Rules>;
  /** By number, from 1. Each runs once for each stored thing, offline characters' included. */
  readonly migrations?: Readonly<Record<number, (thing: StoredThing) => void>>;
}
