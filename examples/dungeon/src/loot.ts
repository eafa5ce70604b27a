import { definePlugin, type Methods, spawn, valuesOf, type World } from 'tickwright';

function pickByWeight<Entry extends { weight: number }>(world: World, table: readonly Entry[]): Entry {
  let roll = world.random.below(table.reduce((sum, { weight }) => sum + weight, 0));
  let index = 0;
  while (roll >= table[index].weight) roll -= table[index++].weight;
  return table[index];
}

const dropsLoot: Methods = {
  die({ world, fallback }, dead) {
    const { table, rolls } = valuesOf(world, dead, world.components.Drops); // read now: dying removes it
    const outcome = fallback();
    if (!outcome.corpse || table.length === 0) return outcome;
    for (let roll = 0; roll < rolls; roll++) {
      const { item, amount } = pickByWeight(world, table);
      spawn(world, item, { into: outcome.corpse }, amount);
    }
    return outcome;
  },
};

/** Fills a corpse from its creature's `Drops`. */
export const loot = definePlugin({
  name: 'loot',
  needs: ['health'],
  hooks: { types: { base: dropsLoot } },
});
