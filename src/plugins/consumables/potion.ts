import { exists, objectType, setValues, tell, valuesOf } from '../../core.ts';
import { food } from './food.ts';
import { sentences } from './sentences.ts';

/** A drink that also gives a boost, in place of any before it. With no combat there is nothing to boost. */
export const potion = objectType('potion', {
  fallback: food,
  impliedBy: ({ components }) => 'Potion' in components,
  priority: 20,

  apply({ world, fallback }, bottle, drinker) {
    const { Potion, Boost } = world.components;
    const { armour, damage, lasts } = valuesOf(world, bottle, Potion); // read now: the last sip removes the bottle
    const outcome = fallback();
    if (outcome.kind !== 'done' || !Boost || (armour === 0 && damage === 0) || !exists(world, drinker))
      return outcome;
    setValues(world, drinker, Boost, { armour, damage, ends: Math.max(1, lasts) });
    tell(world, drinker, sentences.takesHold(world));
    return outcome;
  },
});
