import { NONE } from '../../ecs/columns.ts';
import { startTimer, stopTimer } from '../values/timers.ts';
import type { CoreWorld } from '../world.ts';
import type { CoreInstance } from './instances.ts';
import { guestOf } from './left-behind.ts';

/** A guest's own copy, in which their party stayed on after the guest had left the world. */
function isAbandoned(world: CoreWorld, { entrance, key }: CoreInstance): boolean {
  return world.shipped.InstanceState.guest[entrance.into] === 1 && guestOf(world, key) === NONE;
}

export function startIdling(world: CoreWorld, instance: CoreInstance): void {
  const { entrance, isClosed } = instance;
  startTimer(
    world,
    entrance.into,
    world.shipped.InstanceState.idle,
    isClosed || isAbandoned(world, instance) ? 0 : world.rules.emptyInstanceMs,
  );
}

/** A player has come or gone. The idle timer runs while there is none. */
export function countPlayer(world: CoreWorld, instance: CoreInstance, change: 1 | -1): void {
  instance.players += change;
  if (instance.isClosed) return;
  if (instance.players === 0) startIdling(world, instance);
  else stopTimer(world, instance.entrance.into, world.shipped.InstanceState.idle);
}
