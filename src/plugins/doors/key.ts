import type { Entity } from '../../core.ts';
import {
  callUnlessVetoed,
  contentsOf,
  inSight,
  isAtHand,
  NONE,
  objectType,
  refused,
  theName,
} from '../../core.ts';
import { sentences } from './sentences.ts';
import { mainSide } from './sides.ts';

/** Using it turns the lock that it is used on, or else one at hand that it fits. */
export const key = objectType('key', {
  apply({ world }, thing, actor, target = NONE) {
    const { Lock, Thing } = world.components;
    const fits = (each: Entity): boolean =>
      Lock.has[each] === 1 &&
      Lock.key[mainSide(world, each)] === Thing.archetype[thing] &&
      isAtHand(world, actor, each);
    const lock =
      target === NONE
        ? (inSight(world, actor, Lock).find(fits) ?? contentsOf(world, actor).find(fits))
        : [target].find(fits);
    if (lock) return callUnlessVetoed(world, Lock.locked[lock] ? 'unlock' : 'lock', lock, actor);
    return refused(
      'no-lock',
      (target ? sentences.doesNotFit : sentences.fitsNothing)(world, { key: theName(world, thing) }),
    );
  },
});
