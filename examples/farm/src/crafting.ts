import { type RequestHandler, type Requests, refused, tell, theName, valuesOf } from 'tickwright';

/** One exchange makes every batch or none, so there is nothing to check first or to put back. */
export const craft: RequestHandler<Requests['craft']> = (context, cook, { batches }, workplace) => {
  const { world } = context;
  const { Recipe } = world.components;
  if (!Recipe.has[workplace]) return refused('no-recipe', "You can't make anything with that.");

  const { makes, from, amount, with: second } = valuesOf(world, workplace, Recipe);
  const outcome = context.exchange({
    take: { [from]: amount * batches, ...(second && { [second]: batches }) },
    give: { [makes]: batches },
  });
  if (outcome.kind === 'done') {
    const { name } = world.archetypes.all[Recipe.makes[workplace]];
    const count = batches > 1 ? ` (${batches})` : '';
    tell(world, cook, `You make ${name}${count} at ${theName(world, workplace)}.`);
  }
  return outcome;
};
