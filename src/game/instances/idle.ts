import type { Entity } from '../../ecs/columns.ts';
import { endInstance, evict, sendBorrowedHome } from '../../world/instances/close.ts';
import { instanceOf } from '../../world/instances/instances.ts';
import type { CoreWorld } from '../../world/world.ts';
import { returnBelongings } from './return-belongings.ts';
import { putToSleep } from './sleep.ts';

/** An instance has stood empty for long enough, or was closed. A kept one that was not closed falls asleep. */
export function idleIsOver(world: CoreWorld, location: Entity): void {
  const instance = instanceOf(world, location);
  if (!instance || (instance.players > 0 && !instance.isClosed)) return;
  const isEnding = instance.isClosed || !instance.kept;
  evict(world, instance);
  if (isEnding) returnBelongings(world, instance);
  sendBorrowedHome(world, instance);
  if (isEnding) endInstance(world, instance);
  else putToSleep(world, instance);
}
