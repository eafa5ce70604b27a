import {
  done,
  type Entity,
  exchange,
  type Outcome,
  objectType,
  type RequestHandler,
  type Requests,
  refused,
  showWindow,
  tell,
  theName,
  valuesOf,
  type WindowType,
  type World,
} from 'tickwright';

const MOST_BATCHES = 20;

/** One exchange makes every batch or none, so there is nothing to check first or to put back. */
function make(world: World, cook: Entity, workplace: Entity, batches: number): Outcome {
  const { Recipe } = world.components;
  if (!Recipe.has[workplace]) return refused('no-recipe', "You can't make anything with that.");

  const { makes, from, amount, with: second } = valuesOf(world, workplace, Recipe);
  const outcome = exchange(world, cook, {
    take: { [from]: amount * batches, ...(second && { [second]: batches }) },
    give: { [makes]: batches },
  });
  if (outcome.kind === 'done') {
    const { name } = world.archetypes.all[Recipe.makes[workplace]];
    const count = batches > 1 ? ` (${batches})` : '';
    tell(world, cook, `You make ${name}${count} at ${theName(world, workplace)}.`);
  }
  return outcome;
}

/** For those who type. */
export const craft: RequestHandler<Requests['craft']> = ({ world }, cook, { batches }, workplace) =>
  make(world, cook, workplace, batches);

/** To use a millstone or an oven is to open its recipe. */
export const workplace = objectType('workplace', {
  impliedBy: ({ components }) => 'Recipe' in components,

  apply({ world }, thing, cook) {
    const { makes, from, amount, with: second } = valuesOf(world, thing, world.components.Recipe);
    showWindow(world, cook, {
      kind: 'crafting',
      thing,
      widgets: [
        {
          type: 'items',
          label: 'Each batch takes',
          items: [{ ref: from, amount }, ...(second ? [{ ref: second }] : [])],
        },
        { type: 'items', label: 'And makes', items: [{ ref: makes }] },
        {
          type: 'row',
          widgets: [
            { type: 'numberInput', key: 'batches', label: 'Batches', value: 1, min: 1, max: MOST_BATCHES },
            { type: 'button', key: 'make', label: 'Make', primary: true },
          ],
        },
      ],
    });
    return done;
  },
});

export const crafting: WindowType = {
  answer: (world, cook, { thingId }, _key, { values }) =>
    make(world, cook, world.entities.find(thingId), Number(values.batches)),
};
