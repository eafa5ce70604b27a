import type { Entity } from '../../ecs/columns.ts';
import { NONE } from '../../ecs/columns.ts';
import { createBare, destroy } from '../containment/create.ts';
import { mustMove } from '../containment/move.ts';
import type { Destination } from '../containment/move-checks.ts';
import { exists, isOnFloor } from '../containment/tree.ts';
import { setValues } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';

// A thing on the floor may show a face in another place, as a door does in the room beyond it. That far side is an
// entity with the same record. It has no units and is never saved, so whoever wants one adds it again after a load.

/** None if the world is full. */
export function addFarSide(world: CoreWorld, thing: Entity, spot: Destination): Entity {
  const { FarSide, Thing } = world.components;
  removeFarSide(world, thing);
  if (!world.entities.hasRoomFor(1)) return NONE;
  const far = createBare(world, Thing.archetype[thing]);
  setValues(world, far, FarSide);
  mustMove(world, far, spot);
  world.otherSide.set(thing, far).set(far, thing);
  return far;
}

export function removeFarSide(world: CoreWorld, side: Entity): void {
  const other = world.otherSide.get(side);
  if (other === undefined) return;
  const far = world.components.FarSide.has[side] === 1 ? side : other;
  world.otherSide.delete(side);
  world.otherSide.delete(other);
  if (exists(world, far)) destroy(world, far);
}

/** A far side lasts only while both sides are on the floor. */
export function alignFarSide(world: CoreWorld, side: Entity): void {
  const other = world.otherSide.get(side);
  if (other !== undefined && !(isOnFloor(world, side) && isOnFloor(world, other))) removeFarSide(world, side);
}
