import { type Entity, NONE } from '../../ecs/columns.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import { refuseGoingHome } from '../../types/common/going-home.ts';
import { isFixed } from '../../types/common/in-hand.ts';
import { refuseGiving } from '../../types/common/ownership.ts';
import { createCopy, sizeOfCopy } from '../../world/containment/assemble.ts';
import { destroy, makeCopy } from '../../world/containment/create.ts';
import { lift } from '../../world/containment/links.ts';
import {
  carrierOf,
  exists,
  isInside,
  isListed,
  isOnFloor,
  outermost,
  treeOf,
} from '../../world/containment/tree.ts';
import { isUnitless } from '../../world/containment/unitless.ts';
import { settleHistory } from '../../world/history/acts.ts';
import { notePacked } from '../../world/history/touch.ts';
import { releaseTree } from '../../world/instances/crossing.ts';
import { markLeaver } from '../../world/instances/left-behind.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import type { Source } from '../../world/parcels.ts';
import { cancelCleanUps } from '../../world/resets/clean-up.ts';
import { parcelSentences } from '../../world/text/core-sentences/parcels.ts';
import { theName } from '../../world/text/names.ts';
import { portionOf, staysBehind } from '../../world/units/spawners.ts';
import { isAmount } from '../../world/units/units.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';
import { saveTrees } from '../characters/saved.ts';

export interface Portion {
  readonly thing: Entity;
  readonly amount: number;
}

/** What goes into a parcel, and for whom. */
export interface Shipment {
  /** A character's name, or a world's. */
  readonly to: string;
  readonly isForWorld?: boolean;
  /** A player, who must be free to give what they carry of it. */
  readonly from?: Entity;
  /** An admin's parcel has no sender, so it never goes back to whoever had the things. */
  readonly isFromAdmin?: boolean;
  readonly portions?: readonly Portion[];
  readonly made?: readonly (readonly [archetype: number, units: number])[];
  readonly line?: string;
  readonly name?: string;
  readonly values?: NamedValues;
}

function refusePortion(world: CoreView, { thing, amount }: Portion, from: Entity): Refusal | undefined {
  if (!exists(world, thing) || world.components.Locate.parent[thing] === NONE || !isListed(world, thing))
    return refused('gone');
  if (isUnitless(world, thing) || isFixed(world, thing))
    return refused('fixed', parcelSentences.cannotBeSent(world, { thing: theName(world, thing) }));
  if (!isAmount(amount) || amount > world.components.Thing.amount[thing]) return refused('bad-amount');
  const isSenders = from !== NONE && carrierOf(world, thing) === from;
  return isSenders ? refuseGiving(world, from, thing) : refuseGoingHome(world, thing);
}

/** A parcel arrives whole, so one that an empty pack could not hold would wait for ever. */
function refuseSize(
  world: CoreWorld,
  { portions = [], made = [], isForWorld }: Shipment,
): Refusal | undefined {
  let [outer, all, added] = [portions.length, 0, 0];
  for (const { thing, amount } of portions) {
    const size = treeOf(world, thing).length;
    all += size;
    if (staysBehind(world, thing, amount)) added += size;
  }
  for (const [archetype, units] of made) {
    const copies = world.archetypes.all[archetype].isStackable ? 1 : units;
    outer += copies;
    all += copies * sizeOfCopy(world, archetype);
    added += copies * sizeOfCopy(world, archetype);
  }
  const capacity = isForWorld ? undefined : world.content.archetypes.get(world.content.player)?.capacity;
  if (all > world.limits.thingsCarried || outer > (capacity ?? outer))
    return refused('too-large', parcelSentences.tooLarge(world));
  return world.entities.hasRoomFor(added) ? undefined : refused('world-full');
}

function refuseShipment(world: CoreWorld, shipment: Shipment): Refusal | undefined {
  const { portions = [], from = NONE } = shipment;
  let refusal: Refusal | undefined;
  for (const portion of portions) refusal ??= refusePortion(world, portion, from);
  refusal ??= refuseSize(world, shipment);
  if (refusal) return refusal;
  const isTwice = portions.some((one) =>
    portions.some(
      (other) => other !== one && (other.thing === one.thing || isInside(world, one.thing, other.thing)),
    ),
  );
  return isTwice ? refused('bad-amount') : undefined;
}

function sourceOf(world: CoreView, thing: Entity): Source {
  const { Thing, Locate } = world.components;
  const outer = outermost(world, thing);
  return {
    holder: isOnFloor(world, thing) ? 0 : Thing.id[Locate.parent[thing]],
    location: outer === NONE ? undefined : world.locations[Locate.parent[outer]].archetype.key,
    x: Locate.x[outer],
    y: Locate.y[outer],
  };
}

/** The things of a shipment, each of them nowhere, and belonging to no place outside it. */
function gather(world: CoreWorld, { portions = [], made = [] }: Shipment): Entity[] {
  const things = portions.map(({ thing, amount }) => portionOf(world, thing, amount));
  for (const [archetype, units] of made) {
    const each = world.archetypes.all[archetype].isStackable ? units : 1;
    for (let given = 0; given < units; given += each) things.push(createCopy(world, archetype, each));
  }
  for (const thing of things) {
    releaseTree(world, thing);
    markLeaver(world, thing, '');
    lift(world, thing);
    cancelCleanUps(world, thing);
  }
  const all = things.flatMap((thing) => treeOf(world, thing));
  const { Thing, Locate } = world.components;
  const ownIds = new Set(all.map((thing) => Thing.id[thing]));
  for (const thing of all) if (!ownIds.has(Locate.origin[thing])) makeCopy(world, thing);
  return things;
}

/** Takes the things out of the world, into a parcel that leaves with the next save. A refusal changes nothing. */
export function sendParcel(world: CoreWorld, shipment: Shipment): Refusal | undefined {
  const refusal = refuseShipment(world, shipment);
  if (refusal) return refusal;
  const { to, isForWorld = false, from = NONE, line = '', name = '', values = {} } = shipment;
  const first = shipment.isFromAdmin ? NONE : (shipment.portions?.[0]?.thing ?? NONE);
  const sender = world.players.of(from || carrierOf(world, first));
  const isFromGuest = sender !== undefined && world.components.Player.guest[sender.entity] === 1;
  const source = isFromGuest
    ? { ...sourceOf(world, sender.entity), holder: world.components.Thing.id[sender.entity] }
    : first === NONE
      ? undefined
      : sourceOf(world, first);

  const outer = gather(world, shipment);
  const { things, retired } = saveTrees(world, outer);
  const id = world.entities.nextId++;
  notePacked(world, outer, { id, to, isForWorld });
  for (const thing of outer) destroy(world, thing, 'store');
  settleHistory(world);
  world.crossings.sent.push({
    id,
    to,
    isForWorld,
    from: sender?.name ?? '',
    isFromGuest,
    source,
    line,
    name,
    values,
    things,
    retired,
  });
  return undefined;
}
