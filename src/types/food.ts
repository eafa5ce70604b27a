import { heal, hurt } from '../things/health.ts';
import { consume } from '../things/junk.ts';
import { objectType } from '../things/methods.ts';
import { nameOf } from '../things/names.ts';
import { done } from '../things/outcome.ts';
import { valuesOf } from '../things/values.ts';
import { refuseFixed } from './common/in-hand.ts';
import { refuseUnpaid } from './common/unpaid.ts';
import { announceUse } from './common/wording.ts';

/** Food and drink. A fixed one, such as a fountain, is never used up. */
export const food = objectType('food', {
  impliedBy: ({ components }) => 'Food' in components,

  apply({ world }, meal, eater) {
    const { Food, Potion } = world.components;
    const unpaid = refuseUnpaid(world, meal);
    if (unpaid) return unpaid;

    const { heals, drink } = valuesOf(world, meal, Food);
    announceUse(world, eater, meal, drink || Potion.has[meal] ? 'drink' : 'eat', nameOf(world, meal));
    if (!refuseFixed(world, meal)) consume(world, meal);
    if (heals < 0) hurt(world, eater, -heals);
    else heal(world, eater, heals);
    return done;
  },
});
