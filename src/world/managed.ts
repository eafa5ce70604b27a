import type { ManagedColumns } from '../ecs/managed-copies.ts';
import type { CoreWorld } from './world.ts';

/** What writes to the managed components, for the code that keeps their invariants. */
export function managed(world: CoreWorld): ManagedColumns {
  return world.entities.copies.columns;
}
