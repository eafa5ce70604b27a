import { tell } from '../things/events.ts';
import { objectType } from '../things/methods.ts';
import { exists } from '../things/tree.ts';
import { setValues, valuesOf } from '../things/values.ts';
import { refuseUnpaid } from './common/unpaid.ts';
import { food } from './food.ts';

/** A drink that also gives a boost, in place of any before it. */
export const potion = objectType('potion', {
  fallback: food,
  impliedBy: ({ components }) => 'Potion' in components,

  apply(context, bottle, drinker) {
    const { world } = context;
    const { Potion, Boost } = world.components;
    const { armour, damage, lasts } = valuesOf(world, bottle, Potion); // read now: the last sip removes the bottle
    const outcome = refuseUnpaid(world, bottle) ?? context.fallback();
    if (outcome.kind !== 'done' || (armour === 0 && damage === 0) || !exists(world, drinker)) return outcome;
    setValues(world, drinker, Boost, { armour, damage, ends: Math.max(1, lasts) });
    tell(world, drinker, 'You feel it take hold.');
    return outcome;
  },
});
