import { type Entity, NONE } from '../../ecs/columns.ts';
import { type Goal, isReached } from '../../space/goal.ts';
import { isInside, isOnFloor } from '../containment/tree.ts';
import { askGuards } from '../methods/guards.ts';
import { vetoOf } from '../methods/vetoes.ts';
import type { CoreView } from '../world.ts';
import { canSee, gapBetween } from './floor.ts';
import { edgeOf, sizeOf } from './obstacles.ts';
import { isInRange, type Range } from './sight.ts';

const ALL_SIDES = 0b1111;
/** A creature that was in reach when an act fired may have run two tiles before the act is settled. */
const REACH_AFTER_MOVING = 3;

function usableSides(world: CoreView, thing: Entity): number {
  const { barNorth, barEast, barSouth, barWest, turn } = world.components.Footprint;
  const barred = barNorth[thing] | (barEast[thing] << 1) | (barSouth[thing] << 2) | (barWest[thing] << 3);
  const turned = barred << turn[thing];
  return ALL_SIDES & ~(turned | (turned >> 4));
}

/** Where to stand to act on something on the floor. To lift a pile is to stand on it, if one can. */
export function goalFor(world: CoreView, thing: Entity, toLift = false): Goal {
  const { Locate, Creature } = world.components;
  const [x, y] = [Locate.x[thing], Locate.y[thing]];
  const spot = { x, y, ...sizeOf(world, thing) };
  const edge = edgeOf(world, thing);
  if (edge !== undefined) return { kind: 'door', ...spot, sides: 1 << (edge / 2) };
  const isUnderfoot =
    toLift && Creature.has[thing] === 0 && world.locations[Locate.parent[thing]].grid.isOpen(x, y);
  return { kind: isUnderfoot ? 'tile' : 'beside', ...spot, sides: usableSides(world, thing) };
}

/** For two things on the floor. In a room, everything is in reach. */
export function isInReach(world: CoreView, actor: Entity, thing: Entity, toLift = false): boolean {
  const { Locate, Creature } = world.components;
  if (Locate.parent[actor] !== Locate.parent[thing]) return false;
  const { map, grid } = world.locations[Locate.parent[actor]];
  if (!map || actor === thing) return true;
  if (Creature.has[thing] === 0 && gapBetween(world, actor, thing) === 0) return true;
  return isReached(grid, goalFor(world, thing, toLift), Locate.x[actor], Locate.y[actor]);
}

/** In reach or, for an act that has one, in range. */
export function isNearEnough(
  world: CoreView,
  actor: Entity,
  thing: Entity,
  toLift: boolean,
  range?: Range,
): boolean {
  return range ? isInRange(world, actor, thing, range) : isInReach(world, actor, thing, toLift);
}

/** What a creature or a body has is its own, even while it is carried. */
function keepsItsOwn(world: CoreView, holder: Entity): boolean {
  return world.components.Creature.has[holder] === 1 || world.components.Body.has[holder] === 1;
}

/** Whether a holder of one's own gives up what is in it with no key and no veto. */
export function isOpenBag(world: CoreView, holder: Entity): boolean {
  return !keepsItsOwn(world, holder) && !vetoOf(world, holder, 'TAKEOUT') && !isClosedTo(world, NONE, holder);
}

/** Whether a guard keeps the actor from what it holds, as a lock does. */
export function isClosedTo(
  world: CoreView,
  actor: Entity,
  holder: Entity,
  memo?: Map<unknown, boolean>,
): boolean {
  return askGuards(world, 'reachInto', holder, actor, memo) !== undefined;
}

/** Carried at any depth, and not shut in a locked container or in another creature's hands. */
export function isCarriedBy(world: CoreView, thing: Entity, actor: Entity): boolean {
  const { Locate } = world.components;
  if (!isInside(world, thing, actor)) return false;
  for (let holder = Locate.parent[thing]; holder !== actor; holder = Locate.parent[holder]) {
    if (keepsItsOwn(world, holder) || isClosedTo(world, actor, holder)) return false;
  }
  return true;
}

/** Whether an act that is being settled can still touch it. */
export function isAtHand(world: CoreView, actor: Entity, thing: Entity): boolean {
  if (thing === NONE || !isOnFloor(world, actor)) return false;
  if (!isOnFloor(world, thing)) return isCarriedBy(world, thing, actor);
  if (!canSee(world, actor, thing)) return false;
  const isCreature = world.components.Creature.has[thing] === 1;
  return isCreature ? gapBetween(world, actor, thing) <= REACH_AFTER_MOVING : isInReach(world, actor, thing);
}

/** The same for an act with a range. A player who was in range when it fired may have run on since. */
export function isStillInRange(world: CoreView, actor: Entity, thing: Entity, range: Range): boolean {
  if (!isOnFloor(world, thing)) return isAtHand(world, actor, thing);
  const mayHaveMoved = world.components.Player.has[thing] === 1;
  const allowed = mayHaveMoved ? { tiles: range.tiles + REACH_AFTER_MOVING - 1, needsSight: false } : range;
  return isInRange(world, actor, thing, allowed) && canSee(world, actor, thing);
}
