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

/** What a far side keeps through a reload. */
export interface FarSideIdentity {
  /** The permanent id of the thing whose far side it is. */
  readonly of: number;
  readonly id: number;
  readonly order: number;
}

export function farSideIdentities({
  components: { Thing, Locate, FarSide },
  otherSide,
}: CoreWorld): FarSideIdentity[] {
  return [...otherSide]
    .filter(([, far]) => FarSide.has[far] === 1)
    .map(([thing, far]) => ({ of: Thing.id[thing], id: Thing.id[far], order: Locate.order[far] }))
    .sort((one, other) => one.of - other.of);
}

/** Only while a reload loads a world: the far sides of the world before it, by `of`. */
const formerFarSides = new WeakMap<CoreWorld, Map<number, FarSideIdentity>>();

/** Until the next call, a far side that is added for one of these things takes its former id and order. */
export function reuseFarSides(world: CoreWorld, identities: readonly FarSideIdentity[]): void {
  formerFarSides.set(world, new Map(identities.map((identity) => [identity.of, identity])));
}

/** None if the world is full. */
export function addFarSide(world: CoreWorld, thing: Entity, spot: Destination): Entity {
  const { FarSide, Thing } = world.components;
  removeFarSide(world, thing);
  if (!world.entities.hasRoomFor(1)) return NONE;
  const former = formerFarSides.get(world)?.get(Thing.id[thing]);
  formerFarSides.get(world)?.delete(Thing.id[thing]);
  const far = createBare(world, Thing.archetype[thing], former?.id);
  setValues(world, far, FarSide);
  mustMove(world, far, { ...spot, order: former?.order });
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
