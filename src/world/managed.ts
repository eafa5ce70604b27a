import type { WritableComponents } from '../ecs/component.ts';
import type { Components } from '../ecs/generated.ts';
import type { CoreWorld } from './world.ts';

/** The components with every column writable, for the code that keeps the managed ones' invariants. */
export function managed(world: CoreWorld): WritableComponents<Components> {
  return world.components as WritableComponents<Components>;
}
