import type { Key, Tile } from '../../content/archetype.ts';
import type { Area } from '../../space/cells.ts';
import type { Grid } from '../../space/grid.ts';
import { furnish, sizeOfCopy } from '../containment/assemble.ts';
import { withoutHistory } from '../history/touch.ts';
import { createLocation, sizeOfLocation } from '../locations/create-location.ts';
import { stock } from '../locations/stock.ts';
import { setValues } from '../values/values.ts';
import type { CoreLocation, CoreWorld } from '../world.ts';
import { startIdling } from './idle.ts';
import type { CoreInstance } from './instances.ts';

type Identity = Pick<CoreInstance, 'id' | 'zone' | 'key' | 'kept' | 'isClosed'>;

/** Cells for a copy of each location, or none at all. */
function takeAreas(world: CoreWorld, originals: readonly CoreLocation[]): Area[] | undefined {
  const areas = originals.flatMap(
    ({ archetype }) => world.cells.take(sizeOfLocation(world.content, archetype)) ?? [],
  );
  if (areas.length === originals.length) return areas;
  for (const area of areas) world.cells.free(area);
  return undefined;
}

/** Its first start, or else the open tile nearest to its middle. */
export function entryTileOf({ starts, grid, width, height }: CoreLocation): Tile {
  return starts[0] ?? grid.nearestOpen(width >> 1, height >> 1) ?? { x: 0, y: 0 };
}

/** An instance with its locations, and nothing in or on them. `ids` are those that its locations were saved with. */
export function addInstance(
  world: CoreWorld,
  { id, zone, key, kept, isClosed }: Identity,
  ids?: ReadonlyMap<Key, number>,
): CoreInstance | undefined {
  const originals = world.locationsByZone.get(zone) ?? [];
  const areas = takeAreas(world, originals);
  if (!areas) return undefined;

  const locationsByKey = new Map<Key, CoreLocation<Grid>>();
  const entrance = { into: 0, x: 0, y: 0 };
  const instance = { id, zone, key, kept, isClosed, entrance, locationsByKey, players: 0 };
  for (const [index, { archetype }] of originals.entries()) {
    const location = createLocation(world, archetype, areas[index], ids?.get(archetype.key), instance);
    locationsByKey.set(archetype.key, location);
    setValues(world, location.entity, world.shipped.Instanced, { instance: id });
    setValues(world, location.entity, world.shipped.InstanceState, { key, kept, closed: isClosed });
  }
  const locations = [...locationsByKey.values()];
  const first = locations.find(({ starts }) => starts.length > 0) ?? locations[0];
  Object.assign(entrance, { into: first.entity }, entryTileOf(first));
  world.instances.add(instance);
  return instance;
}

export function hasRoomForInstance(world: CoreWorld, size: number): boolean {
  return world.instances.byId.size < world.limits.instances && world.entities.hasRoomFor(size);
}

/** The open instance with that id, woken if it sleeps and there is room. */
export function awakeInstance(world: CoreWorld, id: number): CoreInstance | undefined {
  const sleeping = world.instances.sleeping.get(id);
  return sleeping ? world.instances.wake(world, sleeping) : world.instances.byId.get(id);
}

function hasRoomForCopy(world: CoreWorld, zone: string): boolean {
  let size = 0;
  for (const { entity } of world.locationsByZone.get(zone) ?? [])
    size += sizeOfCopy(world, world.components.Thing.archetype[entity]);
  return hasRoomForInstance(world, size);
}

/** The zone's instance of that key, woken if it sleeps, and made now if there is none. Undefined if the world has no room for it. */
export function openInstance(
  world: CoreWorld,
  zone: string,
  key: string,
  kept: boolean,
): CoreInstance | undefined {
  const sleeping = world.instances.findSleeping(zone, key);
  if (sleeping) return awakeInstance(world, sleeping.id);
  const known = world.instances.find(zone, key);
  if (known || !hasRoomForCopy(world, zone)) return known;
  if (kept && world.instances.sleeping.size >= world.limits.sleepingInstances) return undefined;
  const instance = addInstance(world, { id: world.entities.nextId++, zone, key, kept, isClosed: false });
  if (!instance) return undefined;

  startIdling(world, instance);
  for (const location of instance.locationsByKey.values()) furnish(world, location);
  // It is the zone that places these things, whoever's act has opened it.
  withoutHistory(world, () => {
    for (const location of instance.locationsByKey.values()) stock(world, location);
  });
  return instance;
}
