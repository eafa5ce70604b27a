import type { Entity } from '../ecs/columns.ts';
import { makePublic } from '../world/containment/links.ts';
import { exists, isLocation } from '../world/containment/tree.ts';
import { isUnitless } from '../world/containment/unitless.ts';
import { endHindrance } from '../world/hindrances.ts';
import { callMethod } from '../world/methods/call-method.ts';
import { callHandler } from '../world/methods/calls.ts';
import { cleanUp } from '../world/resets/clean-up.ts';
import { resetIsDue } from '../world/resets/reset.ts';
import type { CoreWorld } from '../world/world.ts';
import { idleIsOver } from './instances/idle.ts';

const coreTimers: Readonly<Record<string, (world: CoreWorld, thing: Entity) => void>> = {
  'Reset.due': (world, thing) => !isLocation(world, thing) && resetIsDue(world, thing),
  'CleanUp.due': (world, thing) =>
    !isLocation(world, thing) && !world.players.of(thing) && cleanUp(world, thing),
  'Private.ends': makePublic,
};

/** Calls a plugin's handler for a timer, else the core's, else the thing's `process` method. */
export function handleTimer(world: CoreWorld, timer: string, thing: Entity): void {
  // Out of play, only a reset is due. The other timers start afresh when the thing returns.
  if (!exists(world, thing) || (world.components.Locate.outOfPlay[thing] === 1 && timer !== 'Reset.due'))
    return;
  const { InstanceState } = world.shipped;
  if (InstanceState.has[thing] === 1 && timer === `${InstanceState.schema.name}.idle`) {
    idleIsOver(world, thing);
    return;
  }
  const isHindrance = endHindrance(world, timer, thing);
  const handler = world.extensions.timers.get(timer);
  if (handler) callHandler(world, handler.label, thing, () => handler.run(world.public, thing));
  else if (isHindrance) return;
  else if (!(timer in coreTimers)) callMethod(world, 'process', thing, timer);
  // A game can give a far side or a vault any component, but a reset would give it units and a clean-up would destroy it.
  else if (!isUnitless(world, thing)) coreTimers[timer](world, thing);
}
