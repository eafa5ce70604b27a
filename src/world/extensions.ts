import type { Entity } from '../ecs/columns.ts';
import type { AnyComponent } from '../ecs/component.ts';
import type { WorldEvent } from './events/events.ts';
import type { AnyGuard } from './methods/guards.ts';
import type { BoundObserver, Observer, ObserverKind } from './methods/observers.ts';
import type { Outcome } from './methods/outcome.ts';
import type { World, WorldView } from './public-world.ts';
import type { AnyLabel, Labels } from './text/labels.ts';
import type { Words } from './text/sentences.ts';
import type { WindowType } from './windows/windows.ts';

/** A function of a plugin's, with the name that logs give it. */
export interface Labelled<Run> {
  readonly label: string;
  readonly run: Run;
}

/** All that a world's plugins and its game add to the core, joined, and bound to that world's components. */
export interface Extensions {
  readonly guards: ReadonlyMap<string, readonly Labelled<AnyGuard>[]>;
  readonly observers: Readonly<Record<ObserverKind, readonly BoundObserver[]>>;
  readonly labels: Readonly<Record<keyof Labels, readonly Labelled<AnyLabel>[]>>;
  /** By `Component.field`. */
  readonly timers: ReadonlyMap<string, Labelled<Observer>>;
  /** By kind of event, or under `all`. */
  readonly eventHooks: ReadonlyMap<string, readonly Labelled<(world: World, event: WorldEvent) => void>[]>;
  /** The hooks of kinds that plugins define, by `kind.name`, in the order of the plugins. */
  readonly namedHooks: ReadonlyMap<
    string,
    readonly Labelled<(world: World, ...given: Entity[]) => Outcome | undefined>[]
  >;
  readonly windows: ReadonlyMap<string, WindowType>;
  /** By kind of window, what logs put before the names of its functions. */
  readonly windowLabels: ReadonlyMap<string, string>;
  readonly words: Words;
  readonly eventKinds: ReadonlySet<string>;
  /** The names of each method's arguments. */
  readonly methodParameters: ReadonlyMap<string, readonly string[]>;
  /** Each vital's `Component.field`, by its short name. */
  readonly vitals: ReadonlyMap<string, string>;
  /** Names the party that shares a player's copy of a zone with `Instance: PARTY`. */
  readonly partyOf:
    | Labelled<
        (
          world: WorldView,
          player: Entity,
          entering: { readonly zone: string; readonly kept: boolean },
        ) => string | Entity | undefined
      >
    | undefined;
  /** The components whose `dueIn` counts only once. */
  readonly recordBound: readonly AnyComponent[];
  /** The text field that gives a container its vaults, and names them. */
  readonly vaultField: { readonly component: AnyComponent; readonly field: string } | undefined;
}
