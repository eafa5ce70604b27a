import { type Entity, NONE } from '../ecs/columns.ts';
import { mainSide } from '../things/doors.ts';
import { gapBetween, inWindow } from '../things/floor.ts';
import { objectType } from '../things/methods.ts';
import { subject } from '../things/names.ts';
import { refused } from '../things/outcome.ts';
import { isAtHand } from '../things/reach.ts';
import { cellOf } from '../things/tree.ts';
import type { WorldView } from '../things/world.ts';
import { asIf } from './common/as-if.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** Those on the floor, nearest first, and then those that are carried. */
function locksAround(world: WorldView, actor: Entity, fits: (thing: Entity) => boolean): Entity[] {
  const { Locate, Inventory } = world.components;
  const { piles, npcs } = world.floor;
  const gap = (thing: Entity): number => gapBetween(world, actor, thing);
  const locks = [piles, npcs]
    .flatMap((lists) => inWindow(world, lists, cellOf(world, actor), fits))
    .sort((one, other) => gap(one) - gap(other) || Locate.order[one] - Locate.order[other]);
  for (let thing = Inventory.first[actor]; thing !== NONE; thing = Locate.next[thing])
    if (fits(thing)) locks.push(thing);
  return locks;
}

/** Using it turns the lock that it is used on, or else one at hand that it fits. */
export const key = objectType('key', {
  apply({ world }, thing, actor, target = NONE) {
    const { Lock, Thing } = world.components;
    const unpaid = refuseUnpaid(world, thing);
    if (unpaid) return unpaid;

    const fits = (each: Entity): boolean =>
      Lock.has[each] === 1 && Lock.key[mainSide(world, each)] === Thing.archetype[thing];
    const candidates = target === NONE ? locksAround(world, actor, fits) : [target].filter(fits);
    const lock = candidates.find((each) => isAtHand(world, actor, each));
    if (!lock)
      return refused('no-lock', `${subject(world, thing)} doesn't fit ${target ? 'that' : 'anything here'}.`);
    return asIf(world, Lock.locked[lock] ? 'unlock' : 'lock', lock, actor);
  },
});
