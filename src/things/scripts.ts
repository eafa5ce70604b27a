import type { Entity } from '../ecs/columns.ts';
import { startDelay, stopTimer, timeLeft } from './timers.ts';
import { isLocation, isOnFloor } from './tree.ts';
import type { World } from './world.ts';

/** A thing acts only while it is on the floor. Off it, its delay is held, to go on from there. */
export function alignScript(world: World, thing: Entity): void {
  const { Action } = world.components;
  if (Action.has[thing] === 0) return;
  const isRunning = Action.due[thing] !== 0;
  const shouldRun = isOnFloor(world, thing) || isLocation(world, thing);
  if (shouldRun && !isRunning && Action.after[thing] + Action.jitter[thing] > 0)
    startDelay(world, thing, Action);
  if (!shouldRun && isRunning) {
    Action.dueIn[thing] = timeLeft(world, thing, Action.due);
    stopTimer(world, thing, Action.due);
  }
}
