import type { Entity, WorldView } from '../../core.ts';
import { equipmentOf, gapBetween, hasLineOfSight, isInReach, LONGEST_RANGE, useOf } from '../../core.ts';

/** The longest of its own range and its wielded weapons'. With 0, as in a game without this plugin, it must touch. */
export function attackRangeOf(world: WorldView, fighter: Entity): number {
  const range = world.components.Ranged?.range;
  if (!range) return 0;
  const weapons = equipmentOf(world, fighter).filter((thing) => useOf(world, thing) === 'wielded');
  return Math.min(
    LONGEST_RANGE,
    weapons.reduce((longest, weapon) => Math.max(longest, range[weapon]), range[fighter]),
  );
}

/** Whether it could land a blow from where it stands. */
export function isInAttackRange(world: WorldView, striker: Entity, struck: Entity): boolean {
  if (isInReach(world, striker, struck)) return true;
  const range = attackRangeOf(world, striker);
  return range > 0 && gapBetween(world, striker, struck) <= range && hasLineOfSight(world, striker, struck);
}
