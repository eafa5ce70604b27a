import type { Entity } from '../../ecs/columns.ts';
import { callMethod } from '../../world/methods/call-method.ts';
import type { MethodName } from '../../world/methods/methods.ts';
import type { Outcome } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import type { CoreWorld } from '../../world/world.ts';

/** For a USE that stands for another command, and so must not slip past that command's veto. */
export function callUnlessVetoed(
  world: CoreWorld,
  method: MethodName,
  thing: Entity,
  actor: Entity,
): Outcome {
  return vetoOf(world, thing, method.toUpperCase()) ?? callMethod(world, method as 'open', thing, actor);
}
