import type { Entity, World } from '../../core.ts';
import {
  announce,
  consume,
  done,
  isFixed,
  NONE,
  nameOf,
  objectType,
  refused,
  refuseTaking,
  theName,
  valuesOf,
} from '../../core.ts';
import { heal, hurt } from '../health/index.ts';
import { sentences } from './sentences.ts';

function announceMeal(world: World, eater: Entity, meal: Entity, what: string): void {
  const { Food, Potion, Thing } = world.components;
  const isDrink = Food.drink[meal] === 1 || Potion.has[meal] === 1;
  announce(
    world,
    { kind: 'use', actor: eater, thing: meal },
    {
      actor: (isDrink ? sentences.youDrink : sentences.youEat)(world, { what }),
      others: (isDrink ? sentences.drinks : sentences.eats)(world, { who: theName(world, eater), what }),
      shown: { name: 'use', values: { archetype: Thing.archetype[meal] } },
    },
  );
}

/** Food and drink. A fixed one, such as a fountain, is never used up. */
export const food = objectType('food', {
  impliedBy: ({ components }) => 'Food' in components,
  priority: 20,

  apply({ world }, meal, eater, target = NONE) {
    // Whoever uses a fish on an oven does not mean to eat it.
    if (target !== NONE && !world.components.Creature.has[target]) return refused('no-use');
    const isUsedUp = !isFixed(world, meal);
    // Eating a thing takes it from where it lies, so it must not slip past a veto on that.
    const refusal = isUsedUp && refuseTaking(world, meal, eater);
    if (refusal) return refusal;

    const { heals } = valuesOf(world, meal, world.components.Food);
    announceMeal(
      world,
      eater,
      meal,
      isUsedUp ? nameOf(world, meal) : sentences.from(world, { source: theName(world, meal) }),
    );
    if (isUsedUp) consume(world, meal);
    if (heals < 0) hurt(world, eater, -heals);
    else heal(world, eater, heals);
    return done;
  },
});
