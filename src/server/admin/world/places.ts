import type { Entity } from '../../../ecs/columns.ts';
import { thingWithId } from '../../../game/edits/naming.ts';
import { Failure } from '../../../problems/failure.ts';
import { isLocation } from '../../../world/containment/tree.ts';
import { locationFor } from '../../../world/instances/instances.ts';
import type { CoreLocation, CoreWorld } from '../../../world/world.ts';
import { matcherOf, scanPage } from './paging.ts';
import { refOf } from './things.ts';
import type { Asked, InstanceRow, LocationDetail, LocationRow, Page, Searching } from './types.ts';

function playersByLocation({ players, components }: CoreWorld): Map<Entity, number> {
  const counts = new Map<Entity, number>();
  for (const { entity } of players.all()) {
    const location = components.Locate.parent[entity];
    counts.set(location, (counts.get(location) ?? 0) + 1);
  }
  return counts;
}

function rowOf(world: CoreWorld, location: CoreLocation, players: ReadonlyMap<Entity, number>): LocationRow {
  const { entity, map, grid, instance } = location;
  return {
    ...refOf(world, entity),
    isMap: map !== undefined,
    width: grid.width,
    height: grid.height,
    things: world.components.Inventory.count[entity],
    players: players.get(entity) ?? 0,
    instance: instance?.id ?? 0,
  };
}

/** The shared world's, or one instance's. */
export function listLocations(world: CoreWorld, asked: Asked<'world/locations'>): Promise<Page<LocationRow>> {
  const owner = asked.instance ? world.instances.byId.get(asked.instance) : world;
  const all = [...(owner?.locationsByKey.values() ?? [])];
  const [matches, players] = [matcherOf(asked), playersByLocation(world)];
  const fits = (index: number): boolean =>
    matches(all[index].archetype.key) || matches(all[index].archetype.name);
  return scanPage(all.length, asked, fits, (index) => rowOf(world, all[index], players));
}

export function describeLocation(world: CoreWorld, id: number): LocationDetail {
  const entity = thingWithId(world, id);
  if (!isLocation(world, entity)) throw new Failure(`The thing with the id ${id} is not a location.`);
  const location = world.locations[entity];
  const exits = location.exits.flatMap(({ direction, to, from }) => {
    const beyond = locationFor(world, entity, to);
    return beyond ? [{ direction, to: refOf(world, beyond.entity), from }] : [];
  });
  const { description } = location.archetype;
  return { ...rowOf(world, location, playersByLocation(world)), description, exits };
}

/** Those that are awake come first. */
export function listInstances(
  { instances, components }: CoreWorld,
  asked: Searching,
): Promise<Page<InstanceRow>> {
  const all = [...instances.byId.values(), ...instances.sleeping.values()];
  const matches = matcherOf(asked);
  const fits = (index: number): boolean => matches(all[index].zone) || matches(all[index].key);
  return scanPage(all.length, asked, fits, (index) => {
    const instance = all[index];
    const { id, zone, key } = instance;
    if ('packed' in instance) return { id, zone, key, kept: true, isAsleep: true, players: 0, entrance: 0 };
    const { kept, players, entrance } = instance;
    return { id, zone, key, kept, isAsleep: false, players, entrance: components.Thing.id[entrance.into] };
  });
}
