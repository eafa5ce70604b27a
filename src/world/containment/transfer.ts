import { type Entity, NONE } from '../../ecs/columns.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { settleHistory } from '../history/acts.ts';
import { leaverOf, markLeaver } from '../instances/left-behind.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { alignCleanUp, cancelCleanUps } from '../resets/clean-up.ts';
import { portionOf, staysBehind } from '../units/spawners.ts';
import { stackToJoin } from '../units/stacks.ts';
import { isAmount, shiftUnits } from '../units/units.ts';
import { setValues } from '../values/values.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { createCopy, sizeOfCopy } from './assemble.ts';
import { destroy } from './create.ts';
import { mustMove } from './move.ts';
import { checkMove, type Destination } from './move-checks.ts';
import { exists, isListed, isLocation, isOnFloor, treeOf } from './tree.ts';

export const ALL = Number.POSITIVE_INFINITY;

export interface Moved {
  readonly kind: 'done';
  /** What arrived: the thing itself, a copy of it, or the stack that it joined. */
  readonly thing: Entity;
  readonly amount: number;
}

export interface Drop extends Destination {
  /** The one player who may see it there, for as long as the location says. */
  readonly privateTo?: Entity;
}

/** Moves up to `wanted` units as play does: stacks split and merge, spawners yield copies, timers follow. */
export function transfer(world: CoreWorld, thing: Entity, to: Drop, wanted = ALL): Moved | Refusal {
  const { Thing, Private } = world.components;
  if (wanted !== ALL && !isAmount(wanted)) return refused('bad-amount');
  if (!exists(world, thing) || !isListed(world, thing) || !exists(world, to.into)) return refused('gone');
  const owner = Thing.id[to.privateTo ?? NONE];
  let amount = Math.min(wanted, Thing.amount[thing]);
  let stack = stackToJoin(world, thing, to, owner);

  if (stack !== NONE && amount > LARGEST_STACK - Thing.amount[stack]) {
    // The floor takes a second pile. Anything else takes what fits.
    if (isLocation(world, to.into) || to.force) stack = NONE;
    else amount = LARGEST_STACK - Thing.amount[stack];
    if (amount === 0) return refused('no-room');
  }
  const makesCopy = staysBehind(world, thing, amount);
  const refusal = stack === NONE ? checkMove(world, thing, to, makesCopy) : undefined;
  if (refusal) return refusal;
  if (makesCopy && !world.entities.hasRoomFor(treeOf(world, thing).length)) return refused('world-full');

  const leaver = leaverOf(world, thing, to.into);
  const arrived = deliver(world, portionOf(world, thing, amount), to, stack);
  markLeaver(world, arrived, leaver);
  if (owner !== 0)
    setValues(world, arrived, Private, { owner, ends: world.locations[to.into].privateDropsMs });
  alignCleanUp(world, arrived);
  settleHistory(world);

  return { kind: 'done', thing: arrived, amount };
}

function deliver(world: CoreWorld, portion: Entity, to: Destination, stack: Entity): Entity {
  if (stack === NONE) {
    mustMove(world, portion, to);
    return portion;
  }
  shiftUnits(world, portion, stack, world.components.Thing.amount[portion]);
  destroy(world, portion);
  return stack;
}

/** A scripted thing that is no creature can take things too, and they are no more litter in its hands. */
export function takeInHand(world: CoreWorld, thing: Entity, taker: Entity, wanted: number): Moved | Refusal {
  const moved = transfer(world, thing, { into: taker }, wanted);
  if (moved.kind === 'done' && world.components.Creature.has[taker] === 0) cancelCleanUps(world, moved.thing);
  return moved;
}

/** A pile as its taker saw it. */
export interface PileReading {
  readonly id: number;
  readonly amount: number;
  /** Tells this spell on the floor from any later one of the same thing. */
  readonly order: number;
}

export function readPile(world: CoreView, pile: Entity): PileReading {
  const { Thing, Locate } = world.components;
  return { id: Thing.id[pile], amount: Thing.amount[pile], order: Locate.order[pile] };
}

/** Takes from the floor, only if the pile is still as it was read. A partial take lowers it in place. */
export function claim(world: CoreWorld, reading: PileReading, taker: Entity, wanted = ALL): Moved | Refusal {
  const { Thing, Locate } = world.components;
  const pile = world.entities.find(reading.id);
  const isAsRead =
    isOnFloor(world, pile) && Thing.amount[pile] === reading.amount && Locate.order[pile] === reading.order;
  return isAsRead ? takeInHand(world, pile, taker, wanted) : refused('too-late');
}

/** Makes a new thing from a zone record. It has no origin, so once it is junked it is gone. */
export function spawn(world: CoreWorld, ref: string, to: Destination, amount?: number): Moved | Refusal {
  const index = world.archetypes.named(ref);
  const archetype = world.archetypes.all[index];
  const units = amount ?? archetype.amount;
  if (archetype.location || archetype.isPlayer) throw new RangeError(`${archetype.key} cannot be spawned.`);
  if (!isAmount(units) || (units > 1 && !archetype.isStackable)) return refused('bad-amount');
  if (!world.entities.hasRoomFor(sizeOfCopy(world, index))) return refused('world-full');

  const copy = createCopy(world, index, units);
  const moved = transfer(world, copy, to);
  if (exists(world, copy) && world.components.Locate.parent[copy] === NONE) destroy(world, copy);
  return moved;
}

/** Joins a stack to any like it in the same place, as if it had just been put there. What is in use stays apart. */
export function restack(world: CoreWorld, thing: Entity): void {
  const { parent, x, y } = world.components.Locate;
  const here = { into: parent[thing], x: x[thing], y: y[thing] };
  const isFree = exists(world, thing) && !world.components.Holding.has[thing] && !isLocation(world, thing);
  if (isFree && stackToJoin(world, thing, here) !== NONE) transfer(world, thing, here);
}
