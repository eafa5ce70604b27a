import { definePlugin, type Entity, equipmentOf, useOf, valuesOf, type WorldView } from 'tickwright';

/** What is left of some damage, after the resistances of a creature and of all that it wears. */
export function resist(world: WorldView, creature: Entity, kind: 'steel' | 'fire', damage: number): number {
  const worn = equipmentOf(world, creature).filter((thing) => useOf(world, thing) === 'worn');
  return Math.round(
    [creature, ...worn]
      .flatMap((thing) => valuesOf(world, thing, world.components.Resists).against)
      .filter((resistance) => resistance.kind === kind)
      .reduce((left, { percent }) => left * (1 - percent / 100), damage),
  );
}

/** The engine still runs the rounds and words the blows. This changes only the number. */
export const resistances = definePlugin({
  name: 'resistances',
  needs: ['combat'],
  hooks: { combat: { damage: (world, _striker, struck, damage) => resist(world, struck, 'steel', damage) } },
});
