import { type Entity, NONE } from '../../ecs/columns.ts';
import type { HistorySide } from '../../protocol/item-history.ts';
import type { Destination } from '../containment/move-checks.ts';
import { archetypeOf, isLocation, isOnFloor, nestedIn } from '../containment/tree.ts';
import type { Parcel } from '../parcels.ts';
import type { CoreWorld } from '../world.ts';
import { ownershipOf } from './sides.ts';

// Each of these is called just before the change that it tells of.

/** Notes who has a thing, before its units change. `side` stands in for the place of one that is nowhere yet. */
export function touch(world: CoreWorld, thing: Entity, side?: HistorySide): void {
  const { isOn, touched, handler } = world.history;
  if (!isOn || touched.of(thing) || archetypeOf(world, thing).isPlayer) return;
  const id = world.components.Thing.id[thing];
  touched.add({ thing, id, handler, before: ownershipOf(world, thing, side) });
}

/** Notes a thing that is about to move, and all inside it. A player's pack is left out, since it stays theirs. */
export function touchTree(world: CoreWorld, thing: Entity): void {
  const { Player, Inventory, Locate } = world.components;
  if (!world.history.isOn || Player.has[thing] === 1) return;
  touch(world, thing);
  for (let child = Inventory.first[thing]; child !== NONE; child = Locate.next[child])
    touchTree(world, child);
}

/** A creature that goes from place to place changes no owner, and that is most moves. */
export function touchMoving(world: CoreWorld, thing: Entity, to: Destination): void {
  const isTravel =
    world.components.Creature.has[thing] === 1 &&
    !to.outOfPlay &&
    isLocation(world, to.into) &&
    isOnFloor(world, thing);
  if (!isTravel) touchTree(world, thing);
}

/** A thing that is about to leave for the store keeps the owner that it has now. */
export function noteStored(world: CoreWorld, thing: Entity): void {
  const known = world.history.touched.of(thing);
  if (known) known.after ??= ownershipOf(world, thing);
}

type Addressed = Pick<Parcel, 'id' | 'to' | 'isForWorld'>;

function sideOfParcel({ id, to, isForWorld }: Addressed): HistorySide {
  return { kind: 'parcel', parcel: id, player: isForWorld ? undefined : to };
}

/** What is waiting to reset travels with its container, but is nobody's. */
function inPlayAmong(world: CoreWorld, outer: readonly Entity[]): Entity[] {
  return outer.flatMap((each) => nestedIn(world, each, [each]));
}

/** `outer` are the things that have just come out of a parcel, and are nowhere yet. */
export function noteUnpacked(world: CoreWorld, outer: readonly Entity[], parcel: Addressed): void {
  for (const thing of inPlayAmong(world, outer)) touch(world, thing, sideOfParcel(parcel));
}

/** `outer` are the things that have been lifted, and are about to leave in a parcel. */
export function notePacked(world: CoreWorld, outer: readonly Entity[], parcel: Addressed): void {
  for (const thing of inPlayAmong(world, outer)) {
    const known = world.history.touched.of(thing);
    if (known) known.after = ownershipOf(world, thing, sideOfParcel(parcel));
  }
}

/** For things that come back from the store to the owners that they had. */
export function withoutHistory<Result>({ history }: CoreWorld, run: () => Result): Result {
  const { isOn } = history;
  history.isOn = false;
  try {
    return run();
  } finally {
    history.isOn = isOn;
  }
}
