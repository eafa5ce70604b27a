import { hurt, type Methods, query, tell, type World } from 'tickwright';

const PANG_EVERY_MS = 10_000;
const FULL = 100;
const PECKISH = 20;

/** Nothing is sent or saved here: the engine notices the change. Hunger hurts, but never kills. */
export function growHungry(world: World): void {
  if (world.tick % Math.ceil(PANG_EVERY_MS / world.rules.tickMs) !== 0) return;
  const { Hunger, Health } = world.components;

  for (const farmer of query(world, [Hunger])) {
    if (Hunger.fullness[farmer] > 0) Hunger.fullness[farmer]--;
    else if (Health.current[farmer] > 1) hurt(world, farmer, 1);
    if (Hunger.fullness[farmer] === PECKISH) tell(world, farmer, 'Your stomach rumbles.');
  }
}

/** Goes before the engine's own food type, which does the eating. */
export const nourishing: Methods = {
  apply({ world, fallback }, food, eater) {
    const { Hunger, Meal } = world.components;
    const fills = Meal.fills[food]; // read now: the last bite removes the food
    const outcome = fallback();
    if (outcome.kind === 'done' && Hunger.has[eater])
      Hunger.fullness[eater] = Math.min(FULL, Hunger.fullness[eater] + fills);
    return outcome;
  },
};
