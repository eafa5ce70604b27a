import { startTimer, stopTimer } from '../values/timers.ts';
import type { CoreWorld } from '../world.ts';
import type { CoreInstance } from './instances.ts';

export function startIdling(world: CoreWorld, { entrance, isClosed }: CoreInstance): void {
  startTimer(
    world,
    entrance.into,
    world.shipped.InstanceState.idle,
    isClosed ? 0 : world.rules.emptyInstanceMs,
  );
}

/** A player has come or gone. The idle timer runs while there is none. */
export function countPlayer(world: CoreWorld, instance: CoreInstance, change: 1 | -1): void {
  instance.players += change;
  if (instance.isClosed) return;
  if (instance.players === 0) startIdling(world, instance);
  else stopTimer(world, instance.entrance.into, world.shipped.InstanceState.idle);
}
