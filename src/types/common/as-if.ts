import type { Entity } from '../../ecs/columns.ts';
import { callMethod } from '../../things/call-method.ts';
import type { Outcome } from '../../things/outcome.ts';
import { vetoOf } from '../../things/vetoes.ts';
import type { World } from '../../things/world.ts';

type Command = 'read' | 'open' | 'close' | 'lock' | 'unlock' | 'hold' | 'wear' | 'wield' | 'remove';

/** For a USE that stands for another command, and so must not slip past that command's veto. */
export function asIf(world: World, command: Command, thing: Entity, actor: Entity): Outcome {
  return vetoOf(world, thing, command.toUpperCase()) ?? callMethod(world, command, thing, actor);
}
