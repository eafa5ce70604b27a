import {
  become,
  callMethod,
  type Entity,
  later,
  objectType,
  refused,
  tell,
  theName,
  valuesOf,
  type World,
} from 'tickwright';

/** The next stage's record has a timer of its own, which `become` starts. */
export function grow(world: World, crop: Entity): void {
  become(world, crop, valuesOf(world, crop, world.components.Growth).into);
}

/** Sowing and reaping are one act: hand something over or get something back, and the plot moves on. */
export const chore = objectType('chore', {
  impliedBy: ({ components }) => 'Chore' in components,

  apply(context, plot, farmer) {
    const { world } = context;
    const { verb, needs, gives, amount, into } = valuesOf(world, plot, world.components.Chore);
    const outcome = context.exchange({
      take: needs ? { [needs]: 1 } : {},
      give: gives ? { [gives]: amount } : {},
    });
    if (outcome.kind !== 'done') return outcome;

    tell(world, farmer, `You ${verb} ${theName(world, plot)}.`);
    return context.become(plot, into);
  },

  /** `get` runs while players move, so the reaping waits until they have. By then it may have been done. */
  get: (_context, plot, farmer) =>
    later((world) =>
      world.components.Chore.gives[plot]
        ? callMethod(world, 'apply', plot, farmer)
        : refused('nothing-ripe', 'There is nothing there to reap.'),
    ),
});
