import { type Entity, NONE } from '../../ecs/columns.ts';
import { PLACED } from '../changes.ts';
import { destroy } from '../containment/create.ts';
import type { Destination } from '../containment/move-checks.ts';
import { spill } from '../containment/spill.ts';
import { childrenOf, contentsOf, exists, isAtOrigin, outermost, treeOf } from '../containment/tree.ts';
import { tell } from '../events/events.ts';
import { indexLocation } from '../locations/create-location.ts';
import { displace, returnSpot } from '../locations/travel.ts';
import { hasHome } from '../resets/home.ts';
import { junk } from '../resets/junk.ts';
import { instanceSentences } from '../text/core-sentences/instances.ts';
import type { Cause } from '../units/units.ts';
import { setValues, valuesOf } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { startIdling } from './idle.ts';
import { type CoreInstance, instanceOf } from './instances.ts';
import { ownerKeyOf } from './left-behind.ts';

/** The spot that a character came into an instance from, or a start if that is gone. */
export function wayBackOf(world: CoreWorld, character: Entity): Destination {
  return returnSpot(world, valuesOf(world, character, world.shipped.InstanceVisit));
}

export function thingsIn(world: CoreWorld, instance: CoreInstance): Entity[] {
  const things: Entity[] = [];
  for (const { entity } of instance.locationsByKey.values()) treeOf(world, entity, things);
  return things;
}

export function evict(world: CoreWorld, instance: CoreInstance): void {
  if (instance.players === 0) return;
  for (const player of thingsIn(world, instance).filter(
    (thing) => world.components.Player.has[thing] === 1,
  )) {
    tell(world, player, instanceSentences.closing(world));
    displace(world, player, wayBackOf(world, player));
  }
}

/** Its players leave at once. Its things end with the next tick's timers, when no act is in the middle of using them. */
export function closeInstance(world: CoreWorld, instance: CoreInstance): void {
  if (instance.isClosed) return;
  instance.isClosed = true;
  world.instances.unlist(instance);
  for (const { entity } of instance.locationsByKey.values())
    setValues(world, entity, world.shipped.InstanceState, { closed: true });
  startIdling(world, instance);
  evict(world, instance);
}

/** Nobody can come back to these, and guests who come and go would otherwise use up the limits for everyone. */
export function closeCopiesOfGuest(world: CoreWorld, guest: Entity): void {
  const key = ownerKeyOf(world, guest);
  for (const zone of world.locationsByZone.keys()) {
    const copy = world.instances.find(zone, key);
    if (copy?.players === 0) closeInstance(world, copy);
  }
}

/** Nobody else could ever fetch a thing of the shared world from here, so it goes home. */
export function sendBorrowedHome(world: CoreWorld, instance: CoreInstance): void {
  const { Thing } = world.components;
  const isBorrowed = (thing: Entity): boolean =>
    hasHome(world, thing) && Thing.placement[thing] !== 0 && world.shipped.Instanced.has[thing] === 0;
  for (const thing of thingsIn(world, instance).filter(isBorrowed)) {
    if (!exists(world, thing) || instanceOf(world, thing) !== instance) continue;
    const stored = contentsOf(world, thing).filter((content) => !isAtOrigin(world, content));
    if (outermost(world, thing) !== NONE) spill(world, thing, stored);
    junk(world, thing);
  }
}

/** Destroys an instance's things and locations. `cause` tells the ledger whether the things are used up or stored. */
export function endInstance(world: CoreWorld, instance: CoreInstance, cause: Cause = 'rules'): void {
  world.instances.unlist(instance);
  instance.isClosed = true;
  for (const location of instance.locationsByKey.values()) {
    for (const thing of childrenOf(world, location.entity)) destroy(world, thing, cause);
    world.changes.mark(location.entity, PLACED);
    world.entities.destroy(location.entity);
    world.instances.ended.push(location);
  }
  world.instances.byId.delete(instance.id);
}

/** After a tick, when every viewer has been told that they are elsewhere. */
export function recycleLocations(world: CoreWorld): void {
  const { ended } = world.instances;
  for (let location = ended.pop(); location; location = ended.pop()) {
    world.cells.free(location.area);
    indexLocation(world, location.entity, undefined);
  }
}
