import type { Archetype } from '../../content/archetype.ts';
import type { ContentParts, PluginChoice } from '../../content/extension/content-parts.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { Inputs, Requests } from '../../ecs/generated.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import type { RequestHandler, VerbDefinition } from '../../verbs/verb-definition.ts';
import type { EventKind, WorldEvent } from '../../world/events/events.ts';
import type { Guards } from '../../world/methods/guards.ts';
import type { MethodHooks } from '../../world/methods/method-tables.ts';
import type { ObjectType } from '../../world/methods/methods.ts';
import type { Observers } from '../../world/methods/observers.ts';
import type { InputHook } from '../../world/parcels.ts';
import type { World, WorldView } from '../../world/public-world.ts';
import type { Rules } from '../../world/rules.ts';
import type { Labels } from '../../world/text/labels.ts';
import type { Keyed } from '../../world/text/sentences.ts';
import type { WindowType } from '../../world/windows/windows.ts';
import type { Behaviour } from './simulated-player.ts';

/** Runs once a tick. Its function's name is its name in logs, metrics and flame graphs. */
export type System = (world: World) => void;

export const phases = [
  'dispatchRequests',
  'advanceNpcs',
  'advancePlayers',
  'settleReports',
  'fireTimers',
] as const;

/** The places in a tick that a system may go before or after. */
export type Phase = (typeof phases)[number];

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

type InputHooks = { readonly [Name in keyof Inputs]?: InputHook<Inputs[Name]> } & {
  // biome-ignore lint/suspicious/noExplicitAny: until `tickwright generate` has run, only the schema knows the fields
  readonly [name: string]: InputHook<any> | undefined;
};

export interface Hooks extends MethodHooks {
  /** Called late in the tick with each event of one kind, or of every kind under `all`. */
  readonly events?: { readonly [Kind in EventKind | 'all']?: (world: World, event: WorldEvent) => void };
  /** By `Component.field`. A timer with no handler calls its thing's `process` method. */
  readonly timers?: Readonly<Record<string, (world: World, thing: Entity) => void>>;
  /** By the name of a message of `kind: input`. Each runs for `server.submit`, and when a parcel of that name arrives. */
  readonly inputs?: InputHooks;
  /** The same, for a parcel that has come back because nobody has the name that it was sent to. */
  readonly returnedParcels?: InputHooks;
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

/** One feature. A game is one too, with a list of the others. */
export interface Plugin extends ContentParts {
  /** The names of the plugins that it cannot do without. */
  readonly needs?: readonly string[];
  /** Its own rules, each with its default, and new defaults for those of others. */
  readonly rules?: Partial<Rules> & Readonly<Record<string, number | boolean | undefined>>;

  // biome-ignore lint/suspicious/noExplicitAny: a list holds verbs with all sorts of fields
  readonly verbs?: readonly VerbDefinition<any>[];
  readonly requests?: { readonly [Name in keyof Requests]?: RequestHandler<Requests[Name]> } & {
    // biome-ignore lint/suspicious/noExplicitAny: until `tickwright generate` has run, only the schema knows the fields
    readonly [name: string]: RequestHandler<any> | undefined;
  };
  readonly types?: readonly ObjectType[];
  readonly windows?: Readonly<Record<string, WindowType>>;

  /** Runs for each world that is built, before anything is in it. */
  readonly setup?: (world: World) => void;
  readonly systems?: readonly Scheduled[];
  readonly hooks?: Hooks;
  readonly guards?: Guards;
  readonly observers?: Observers;
  readonly labels?: Labels;
  /** What a telnet player's prompt and `Char.Vitals` show: a `Component.field` by its short name. `maxhp` is the most that `hp` can be. */
  readonly vitals?: Readonly<Record<string, string>>;

  /** The kinds of event that it announces. */
  readonly events?: readonly string[];
  /** The methods that it calls on things, each with the names of its arguments. */
  readonly methods?: Readonly<Record<string, readonly string[]>>;
  /** The questions that it puts to the guards, with `askGuards`. */
  readonly asks?: readonly string[];
  /** Kinds of hook that it calls with `callHook`. Each lists its names, or gives those that a zone record asks for. */
  readonly hookKinds?: Readonly<
    Record<string, readonly string[] | ((record: Archetype) => readonly string[])>
  >;
  /** What `defineSentences` gave. */
  readonly sentences?: Readonly<Record<string, Keyed>>;
  /** Other words for any sentence, by its key. */
  readonly rewordings?: Readonly<Record<string, string>>;

  /** Components that a saved thing loses when its record does, whatever play has done to their values. */
  readonly recordBound?: readonly string[];
  /** Adjusts a saved thing's values once they have followed a change to its record. */
  readonly rebalance?: (components: StoredThing['components'], former: Archetype, present: Archetype) => void;
  /** A text field, as `Component.field`. A container that has it shows each player their own vault of that name. */
  readonly vaults?: string;
  /** For zones with `Instance: PARTY`: the key of the copy to enter, or the player whose own it is. With neither, their own. */
  readonly partyOf?: (
    world: WorldView,
    player: Entity,
    entering: { readonly zone: string; readonly kept: boolean },
  ) => string | Entity | undefined;
  /** By number, from 1. Each runs once for each stored thing, offline characters' included. */
  readonly migrations?: Readonly<Record<number, (thing: StoredThing) => void>>;

  /** What random players try under `tickwright simulate`. */
  readonly simulate?: readonly Behaviour[];
}

export interface GameDefinition extends Omit<Plugin, 'name' | 'needs' | 'rules'> {
  /** In order. Without a list, a game has the standard plugins. */
  readonly plugins?: readonly Plugin[];
  readonly rules?: Partial<Rules>;
}

/** What a game is called among its plugins. */
export const GAME = 'game';

export function asPlugin(definition: GameDefinition): Plugin {
  return { ...definition, name: GAME };
}

/** The plugins that some content was read with, and then the game. */
export function pluginsOf({ plugins }: PluginChoice, definition: GameDefinition = {}): Plugin[] {
  return [...plugins.filter(({ name }) => name !== GAME), asPlugin(definition)];
}

/** Names stay known when their standard plugin is left out, so that what mentions them is harmless. */
export function declaringPlugins(choice: PluginChoice, definition?: GameDefinition): Plugin[] {
  return [...choice.leftOut, ...pluginsOf(choice, definition)];
}

/** What logs call a part of a plugin. The game's own parts go by their bare names. */
export function labelIn({ name }: Plugin, part: string): string {
  return name === GAME ? part : `${name}: ${part}`;
}
