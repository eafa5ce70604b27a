import type { Archetype, Exit } from '../content/archetype.ts';
import type { Content } from '../content/content.ts';
import type { Entity } from '../ecs/columns.ts';
import type { ReadonlyComponents } from '../ecs/component.ts';
import type { Components, ShippedComponents } from '../ecs/generated.ts';
import type { Limits } from '../problems/limits.ts';
import type { Rules } from './rules.ts';
import type { CoreView, CoreWorld } from './world.ts';

export interface OnlinePlayer {
  readonly name: string;
  readonly entity: Entity;
}

/** A room is a location of one tile. */
export interface Location {
  readonly entity: Entity;
  readonly archetype: Archetype;
  readonly isMap: boolean;
  readonly width: number;
  readonly height: number;
  readonly exits: readonly Exit[];
}

/** The world, to be read and not changed. */
export interface WorldView {
  readonly tick: number;
  /** It holds the components of the whole world. */
  readonly entity: Entity;
  readonly rules: Rules;
  readonly limits: Limits;
  readonly components: ReadonlyComponents<Components>;
  /** The components that the core and the plugins keep for themselves. A game may use their names for its own. */
  readonly shipped: ReadonlyComponents<ShippedComponents>;
  readonly players: {
    readonly count: number;
    all(): OnlinePlayer[];
    named(name: string): OnlinePlayer | undefined;
    of(entity: Entity): OnlinePlayer | undefined;
  };
  readonly locationsByKey: ReadonlyMap<string, Location>;
  readonly entities: { find(id: number): Entity };
  /** Zone records, by the number that a `ref` column holds. */
  readonly archetypes: { readonly all: readonly Archetype[]; named(ref: string): number };
}

/** What a game's code is handed. Nothing in it can break an invariant. */
export interface World extends WorldView {
  readonly components: Components;
  readonly shipped: ShippedComponents;
  readonly random: {
    below(bound: number): number;
    fraction(): number;
    pick<Item>(items: readonly Item[]): Item;
  };
}

const CORE = Symbol('the core world');

/** The whole state behind a public world. It is undefined for anything that is no world. */
export function coreOf(world: WorldView | CoreView): CoreWorld {
  return (world as unknown as Record<symbol, CoreWorld>)?.[CORE];
}

/** All worlds share this getter. With one of its own, V8 would keep a world as a hash table, which is slow to read. */
const TICK = {
  enumerable: true,
  get(this: WorldView): number {
    return coreOf(this).tick;
  },
};

/** A component whose name a game has taken is found here under that name still. */
export function shippedAmong(components: Components, { schemas }: Content): ShippedComponents {
  const shadowed = Object.entries(schemas.shadowed).map(([name, its]) => [
    name,
    components[its as keyof Components],
  ]);
  return { ...components, ...Object.fromEntries(shadowed) };
}

/** A game's code is not compiled against our types, so it gets an object that has no other members. */
export function publicWorldOf(core: CoreWorld): World {
  const { rules, limits, players, locationsByKey, entities, archetypes, random } = core;
  const { components } = entities.copies;
  const world: Omit<World, 'tick'> = {
    entity: core.entity,
    rules,
    limits,
    components,
    shipped: shippedAmong(components, core.content),
    locationsByKey,
    players: Object.freeze({
      get count() {
        return players.count;
      },
      all: () => Array.from(players, ({ online }) => online),
      named: (name: string) => players.named(name)?.online,
      of: (entity: Entity) => players.of(entity)?.online,
    }),
    entities: Object.freeze({ find: (id: number) => entities.find(id) }),
    archetypes: Object.freeze({ all: archetypes.all, named: (ref: string) => archetypes.named(ref) }),
    random: Object.freeze({
      below: (bound: number) => random.below(bound),
      fraction: () => random.fraction(),
      pick: <Item>(items: readonly Item[]) => random.pick(items),
    }),
  };
  for (const each of [world, core]) Object.defineProperty(each, CORE, { value: core });
  return Object.freeze(Object.defineProperty(world, 'tick', TICK) as World);
}
