import { type Entity, NONE } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import type { Destination } from '../../world/containment/move-checks.ts';
import { isLocation } from '../../world/containment/tree.ts';
import { vaultNameOf } from '../../world/containment/vaults.ts';
import { instanceOf } from '../../world/instances/instances.ts';
import { entryTileOf } from '../../world/instances/open.ts';
import type { CoreLocation, CoreWorld } from '../../world/world.ts';
import type { EditOf } from './edit.ts';
import { checked, nameWithId, thingWithId } from './naming.ts';

type Whereto = Pick<EditOf<'move'>, 'into' | 'x' | 'y'>;

/** A thing is also out of play if anything around it is. */
export function checkInPlay(world: CoreWorld, thing: Entity): void {
  const { parent, outOfPlay } = world.components.Locate;
  for (let link = thing; link !== NONE; link = parent[link])
    if (outOfPlay[link] === 1)
      throw new Failure(`Until it resets, ${nameWithId(world, link)} is out of play.`);
}

function locationCalled({ archetypes, locationsByKey }: CoreWorld, ref: string): Entity {
  const { key } = archetypes.all[checked(() => archetypes.named(ref.trim()))];
  const location = locationsByKey.get(key);
  if (!location) throw new Failure(`${key} is not a location.`);
  return location.entity;
}

function tileIn(location: CoreLocation, { x, y }: Whereto): Pick<Destination, 'x' | 'y'> {
  const { width, height, map, archetype } = location;
  if (x === undefined && y === undefined) return entryTileOf(location);
  if (x === undefined || y === undefined) throw new Failure('A tile needs both x and y.');
  if (x < 0 || y < 0 || x >= width || y >= height)
    throw new Failure(
      `${x},${y} is outside ${archetype.key}, which runs from 0,0 to ${width - 1},${height - 1}.`,
    );
  if (map?.blocked[y * width + x]) throw new Failure(`The tile ${x},${y} of ${archetype.key} is blocked.`);
  return { x, y };
}

export function destinationOf(world: CoreWorld, whereto: Whereto): Destination {
  const into =
    typeof whereto.into === 'number' ? thingWithId(world, whereto.into) : locationCalled(world, whereto.into);
  checkInPlay(world, into);
  if (instanceOf(world, into)?.isClosed) throw new Failure('That instance has closed.');
  if (isLocation(world, into)) return { into, ...tileIn(world.locations[into], whereto) };
  const { Inventory, FarSide, Vault } = world.components;
  if (Inventory.has[into] === 0 || FarSide.has[into] === 1)
    throw new Failure(`Nothing can be put in ${nameWithId(world, into)}.`);
  if (Vault.has[into] === 0 && vaultNameOf(world, into) !== undefined)
    throw new Failure(`Players see their own vaults in ${nameWithId(world, into)}. Name one of those.`);
  return { into };
}

/** "Yard #1 at 3,4" */
export function placeNameOf(world: CoreWorld, thing: Entity): string {
  const { parent, x, y } = world.components.Locate;
  const isOnMap = isLocation(world, parent[thing]) && world.locations[parent[thing]].map;
  return `${nameWithId(world, parent[thing])}${isOnMap ? ` at ${x[thing]},${y[thing]}` : ''}`;
}
