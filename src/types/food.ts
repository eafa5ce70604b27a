import type { Entity } from '../ecs/columns.ts';
import { heal, hurt } from '../things/health.ts';
import { consume } from '../things/junk.ts';
import { objectType } from '../things/methods.ts';
import { nameOf, theName } from '../things/names.ts';
import { done, type Refusal } from '../things/outcome.ts';
import { isOnFloor } from '../things/tree.ts';
import { valuesOf } from '../things/values.ts';
import { vetoOf } from '../things/vetoes.ts';
import type { WorldView } from '../things/world.ts';
import { refuseFixed, refuseUnpacking } from './common/in-hand.ts';
import { refuseUnpaid } from './common/unpaid.ts';
import { announceUse } from './common/wording.ts';

/** Eating a thing takes it from where it lies, so it must not slip past a veto on that. */
function refuseTaking(world: WorldView, meal: Entity, eater: Entity): Refusal | undefined {
  if (!isOnFloor(world, meal)) return refuseUnpacking(world, meal, eater);
  return vetoOf(world, meal, 'GET') ?? vetoOf(world, world.components.Locate.parent[meal], 'GET');
}

/** Food and drink. A fixed one, such as a fountain, is never used up. */
export const food = objectType('food', {
  impliedBy: ({ components }) => 'Food' in components,

  apply({ world }, meal, eater) {
    const { Food, Potion } = world.components;
    const isUsedUp = !refuseFixed(world, meal);
    const refusal = refuseUnpaid(world, meal) ?? (isUsedUp && refuseTaking(world, meal, eater));
    if (refusal) return refusal;

    const { heals, drink } = valuesOf(world, meal, Food);
    const what = isUsedUp ? nameOf(world, meal) : `from ${theName(world, meal)}`;
    announceUse(world, eater, meal, drink || Potion.has[meal] ? 'drink' : 'eat', what);
    if (isUsedUp) consume(world, meal);
    if (heals < 0) hurt(world, eater, -heals);
    else heal(world, eater, heals);
    return done;
  },
});
