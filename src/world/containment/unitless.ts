import type { Entity } from '../../ecs/columns.ts';
import { isPlaceless } from '../tables/placeless.ts';
import type { CoreView } from '../world.ts';

/** A far side, a vault, a changed tile, a row or the world's entity. Each has no units, and stays what and where it is. */
export function isUnitless(world: CoreView, thing: Entity): boolean {
  const { FarSide, Vault } = world.components;
  const { ChangedTile } = world.shipped;
  return (
    FarSide.has[thing] === 1 ||
    Vault.has[thing] === 1 ||
    ChangedTile.has[thing] === 1 ||
    isPlaceless(world, thing)
  );
}
