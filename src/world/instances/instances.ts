import type { Instancing, Key } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import type { Grid } from '../../space/grid.ts';
import { rootOf } from '../containment/tree.ts';
import type { Location } from '../public-world.ts';
import type { CoreLocation, CoreView, CoreWorld } from '../world.ts';

/** A copy of a zone, with its own things, doors and timers. */
export interface Instance {
  /** Permanent and never reused. */
  readonly id: number;
  /** The zone's ref, in upper case. */
  readonly zone: string;
  /** Whose it is. One with an empty key cannot be found. */
  readonly key: string;
  readonly kept: boolean;
  /** The zone's first `Start`, or else the middle of its first location. */
  readonly entrance: { readonly into: Entity; readonly x: number; readonly y: number };
  readonly locationsByKey: ReadonlyMap<Key, Location>;
  /** How many players are in it. */
  readonly players: number;
}

export interface CoreInstance extends Instance {
  readonly locationsByKey: ReadonlyMap<Key, CoreLocation<Grid>>;
  players: number;
  kept: boolean;
  /** Nobody can find or enter it, and its things are about to end. */
  isClosed: boolean;
}

/** A kept instance that has stood empty, and left the world. */
export interface SleepingInstance extends Pick<Instance, 'id' | 'zone' | 'key'> {
  readonly packed: string;
}

/** Brings a sleeping instance back, unless a limit leaves no room for it. */
export type Waker = (world: CoreWorld, sleeping: SleepingInstance) => CoreInstance | undefined;

/** A zone's ref has no spaces. */
function nameOf(zone: string, key: string): string {
  return `${zone} ${key}`;
}

/** The index of a world's instances, which is rebuilt from their locations when it is loaded. */
export class Instances {
  readonly byId = new Map<number, CoreInstance>();
  /** The locations of those that ended in this tick. Events can still name them, so their cells are not yet free. */
  readonly ended: CoreLocation[] = [];
  readonly sleeping = new Map<number, SleepingInstance>();
  /** The ids of those that have fallen asleep or woken since the last save, which empties it. */
  readonly unsaved = new Set<number>();
  private readonly byName = new Map<string, CoreInstance>();
  private readonly sleepingByName = new Map<string, SleepingInstance>();

  constructor(readonly wake: Waker) {}

  findSleeping(zone: string, key: string): SleepingInstance | undefined {
    return this.sleepingByName.get(nameOf(zone, key));
  }

  addSleeping(sleeping: SleepingInstance): void {
    this.sleeping.set(sleeping.id, sleeping);
    this.sleepingByName.set(nameOf(sleeping.zone, sleeping.key), sleeping);
  }

  removeSleeping({ id, zone, key }: SleepingInstance): void {
    this.sleeping.delete(id);
    this.sleepingByName.delete(nameOf(zone, key));
    this.unsaved.add(id);
  }

  find(zone: string, key: string): CoreInstance | undefined {
    return this.byName.get(nameOf(zone, key));
  }

  add(instance: CoreInstance): void {
    const { id, zone, key, isClosed } = instance;
    this.byId.set(id, instance);
    if (key !== '' && !isClosed) this.byName.set(nameOf(zone, key), instance);
  }

  /** Frees its key for another. */
  unlist(instance: CoreInstance): void {
    if (this.find(instance.zone, instance.key) === instance)
      this.byName.delete(nameOf(instance.zone, instance.key));
  }
}

/** The instance that a thing is in at any depth, or that a location belongs to. */
export function instanceOf(world: CoreView, thing: Entity): CoreInstance | undefined {
  if (world.instances.byId.size === 0 || thing === NONE) return undefined;
  const root = rootOf(world, thing);
  return root < world.locations.length ? world.locations[root]?.instance : undefined;
}

/** What a zone's header says. */
export function instancingOf({ locationsByZone }: CoreView, zone: string): Instancing | undefined {
  return locationsByZone.get(zone)?.[0].archetype.location?.instancing;
}

/** A location of a zone that has `Instance`. It stays empty, and stands for whichever copy a player would get. */
export function isTemplate({ archetype, instance }: CoreLocation): boolean {
  return instance === undefined && archetype.location?.instancing !== undefined;
}

/** What a location's key means to a thing: the copy in its own instance, if that has one. */
export function locationFor(world: CoreView, thing: Entity, key: Key): CoreLocation | undefined {
  return instanceOf(world, thing)?.locationsByKey.get(key) ?? world.locationsByKey.get(key);
}

/** The world's own locations, and then each instance's. */
export function allLocations({ locationsByKey, instances }: CoreView): CoreLocation[] {
  const copies = [...instances.byId.values()].flatMap((instance) => [...instance.locationsByKey.values()]);
  return [...locationsByKey.values(), ...copies];
}
