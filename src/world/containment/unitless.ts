import type { Entity } from '../../ecs/columns.ts';
import type { CoreView } from '../world.ts';

/** A far side, a vault or a changed tile. None is a thing in its own right: it has no units, and stays what and where it is. */
export function isUnitless({ components: { FarSide, Vault }, shipped }: CoreView, thing: Entity): boolean {
  return FarSide.has[thing] === 1 || Vault.has[thing] === 1 || shipped.ChangedTile.has[thing] === 1;
}
