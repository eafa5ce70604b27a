import { NONE } from '../ecs/columns.ts';
import { mainSide } from '../things/doors.ts';
import { inSight } from '../things/floor.ts';
import { objectType } from '../things/methods.ts';
import { subject } from '../things/names.ts';
import { refused } from '../things/outcome.ts';
import { isAtHand } from '../things/reach.ts';
import { contentsOf } from '../things/tree.ts';
import { asIf } from './common/as-if.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** Using it turns the lock that it is used on, or else one at hand that it fits. */
export const key = objectType('key', {
  apply({ world }, thing, actor, target = NONE) {
    const { Lock, Thing } = world.components;
    const unpaid = refuseUnpaid(world, thing);
    if (unpaid) return unpaid;

    const candidates = target === NONE ? [...inSight(world, actor), ...contentsOf(world, actor)] : [target];
    const lock = candidates.find(
      (each) => Lock.key[mainSide(world, each)] === Thing.archetype[thing] && isAtHand(world, actor, each),
    );
    if (!lock)
      return refused('no-lock', `${subject(world, thing)} doesn't fit ${target ? 'that' : 'anything here'}.`);
    return asIf(world, Lock.locked[lock] ? 'unlock' : 'lock', lock, actor);
  },
});
