import { type Entity, NONE } from '../ecs/columns.ts';
import { type Goal, isReached } from '../space/goal.ts';
import { canSee, gapBetween } from './floor.ts';
import { edgeOf, sizeOf } from './obstacles.ts';
import { isInside, isListed, isOnFloor } from './tree.ts';
import { vetoOf } from './vetoes.ts';
import type { WorldView } from './world.ts';

const ALL_SIDES = 0b1111;
/** A creature that was in reach when an act fired may have run two tiles before the act is settled. */
const REACH_AFTER_MOVING = 3;

function usableSides(world: WorldView, thing: Entity): number {
  const { barNorth, barEast, barSouth, barWest, turn } = world.components.Footprint;
  const barred = barNorth[thing] | (barEast[thing] << 1) | (barSouth[thing] << 2) | (barWest[thing] << 3);
  const turned = barred << turn[thing];
  return ALL_SIDES & ~(turned | (turned >> 4));
}

/** Where to stand to act on something on the floor. To lift a pile is to stand on it, if one can. */
export function goalFor(world: WorldView, thing: Entity, toLift = false): Goal {
  const { Locate, Creature, Door } = world.components;
  const [x, y] = [Locate.x[thing], Locate.y[thing]];
  const spot = { x, y, ...sizeOf(world, thing) };
  const edge = Door.has[thing] === 1 ? edgeOf(world, thing) : undefined;
  if (edge !== undefined) return { kind: 'door', ...spot, sides: 1 << (edge / 2) };
  const isUnderfoot =
    toLift && Creature.has[thing] === 0 && world.locations[Locate.parent[thing]].grid.isOpen(x, y);
  return { kind: isUnderfoot ? 'tile' : 'beside', ...spot, sides: usableSides(world, thing) };
}

/** For two things on the floor. In a room, everything is in reach. */
export function isInReach(world: WorldView, actor: Entity, thing: Entity, toLift = false): boolean {
  const { Locate, Creature } = world.components;
  if (Locate.parent[actor] !== Locate.parent[thing]) return false;
  const { map, grid } = world.locations[Locate.parent[actor]];
  if (!map || actor === thing) return true;
  if (Creature.has[thing] === 0 && gapBetween(world, actor, thing) === 0) return true;
  return isReached(grid, goalFor(world, thing, toLift), Locate.x[actor], Locate.y[actor]);
}

/** What a creature or a body has is its own, even while it is carried. */
function keepsItsOwn(world: WorldView, holder: Entity): boolean {
  return world.components.Creature.has[holder] === 1 || world.components.Body.has[holder] === 1;
}

/** Whether a holder of one's own gives up what is in it with no key and no veto. */
export function isOpenBag(world: WorldView, holder: Entity): boolean {
  const isLocked = world.components.Lock.locked[holder] === 1;
  return !isLocked && !keepsItsOwn(world, holder) && !vetoOf(world, holder, 'TAKEOUT');
}

/** A key that is shut away does not count, or a box would open to the key inside it. */
export function hasKeyTo(world: WorldView, holder: Entity, lock: Entity): boolean {
  const { Thing, Lock, Unpaid, Inventory, Locate } = world.components;
  for (let thing = Inventory.first[holder]; thing !== NONE; thing = Locate.next[thing]) {
    const isKey = Thing.archetype[thing] === Lock.key[lock] && !Unpaid.has[thing];
    const holdsKey = Inventory.count[thing] > 0 && isOpenBag(world, thing) && hasKeyTo(world, thing, lock);
    if ((isKey || holdsKey) && isListed(world, thing)) return true;
  }
  return false;
}

/** `keysHeld` remembers, by the key's archetype, what a caller with many locks to try has already looked for. */
export function isLockedTo(
  world: WorldView,
  actor: Entity,
  lock: Entity,
  keysHeld?: Map<number, boolean>,
): boolean {
  const { Lock } = world.components;
  if (Lock.locked[lock] === 0) return false;
  if (vetoOf(world, lock, 'UNLOCK')) return true;
  const isHeld = keysHeld?.get(Lock.key[lock]) ?? hasKeyTo(world, actor, lock);
  keysHeld?.set(Lock.key[lock], isHeld);
  return !isHeld;
}

/** Carried at any depth, and not shut in a locked container or in another creature's hands. */
export function isCarriedBy(world: WorldView, thing: Entity, actor: Entity): boolean {
  const { Locate } = world.components;
  if (!isInside(world, thing, actor)) return false;
  for (let holder = Locate.parent[thing]; holder !== actor; holder = Locate.parent[holder]) {
    if (keepsItsOwn(world, holder) || isLockedTo(world, actor, holder)) return false;
  }
  return true;
}

/** Whether an act that is being settled can still touch it. */
export function isAtHand(world: WorldView, actor: Entity, thing: Entity): boolean {
  if (thing === NONE || !isOnFloor(world, actor)) return false;
  if (!isOnFloor(world, thing)) return isCarriedBy(world, thing, actor);
  if (!canSee(world, actor, thing)) return false;
  const isCreature = world.components.Creature.has[thing] === 1;
  return isCreature ? gapBetween(world, actor, thing) <= REACH_AFTER_MOVING : isInReach(world, actor, thing);
}
