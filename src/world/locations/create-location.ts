import type { Archetype, LocationRecord } from '../../content/archetype.ts';
import type { Content } from '../../content/content.ts';
import { NONE } from '../../ecs/columns.ts';
import type { Area, Size } from '../../space/cells.ts';
import { Grid } from '../../space/grid.ts';
import type { CoreInstance } from '../instances/instances.ts';
import { managed } from '../managed.ts';
import { setValues } from '../values/values.ts';
import type { CoreLocation, CoreWorld } from '../world.ts';

export function sizeOfLocation({ maps }: Content, { key }: Archetype): Size {
  return maps.get(key) ?? { width: 1, height: 1 };
}

/** The array is padded up to the entity, since V8 reads an array with holes slowly. */
export function indexLocation(world: CoreWorld, entity: number, location: CoreLocation | undefined): void {
  const locations = world.locations as unknown as (CoreLocation | undefined)[];
  while (locations.length < entity) locations.push(undefined);
  locations[entity] = location;
}

/** A location has no units, no `Locate`, and none of its record's components yet. */
export function createLocation(
  world: CoreWorld,
  archetype: Archetype,
  area: Area,
  id?: number,
  instance?: CoreInstance,
): CoreLocation<Grid> {
  const entity = world.entities.create(id);
  const map = world.content.maps.get(archetype.key);
  const { width, height } = sizeOfLocation(world.content, archetype);
  const { exits, starts, privateDropsMs } = archetype.location as LocationRecord;
  const original = instance && world.locations[world.locationsByKey.get(archetype.key)?.entity ?? NONE];
  const location = {
    entity,
    archetype,
    isMap: map !== undefined,
    width,
    height,
    map,
    grid: original?.grid.bareCopy(map?.blocked) ?? new Grid(width, height, map?.blocked),
    area,
    exits,
    starts,
    privateDropsMs,
    instance,
    changedTiles: undefined,
  };
  indexLocation(world, entity, location);
  managed(world).Thing.archetype.set(entity, world.archetypes.indexOf(archetype.key));
  setValues(world, entity, world.components.Inventory);
  return location;
}
