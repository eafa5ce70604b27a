import type { Entity } from '../../ecs/columns.ts';
import type { Column, ReadonlyColumn, TimerColumn } from '../../ecs/component.ts';
import type { CoreView, CoreWorld } from '../world.ts';

/** A century. Time left must stay a safe integer, and so must a due tick. */
const LONGEST_MS = 100 * 365 * 24 * 3_600_000;

/** Rounded up, and never this tick. A game may have written anything to a delay's column, even NaN. */
export function ticksFor(world: CoreView, ms: number): number {
  return ms > 0 ? Math.max(1, Math.ceil(Math.min(ms, LONGEST_MS) / world.rules.tickMs)) : 1;
}

/** Starts a timer, or starts it over. Without its component it would be neither saved nor cleared. */
export function startTimer(world: CoreWorld, thing: Entity, timer: TimerColumn, ms: number): void {
  const component = world.timers.componentOf(timer);
  if (component?.has[thing] === 0)
    throw new RangeError(`Give the thing ${component.schema.name} before starting its timer.`);
  world.timers.set(timer, thing, world.tick + ticksFor(world, ms));
}

export function stopTimer(world: CoreWorld, thing: Entity, timer: TimerColumn): void {
  world.timers.set(timer, thing, 0);
}

/** In milliseconds. 0 when it is stopped, and never 0 while it runs. */
export function timeLeft(world: CoreView, thing: Entity, timer: ReadonlyColumn): number {
  return timer[thing] === 0 ? 0 : Math.max(1, (timer[thing] - world.tick) * world.rules.tickMs);
}

export function withJitter(world: CoreWorld, ms: number, jitterMs: number): number {
  return jitterMs > 0 ? ms + world.random.below(jitterMs) : ms;
}

export interface Delay {
  readonly after: ReadonlyColumn;
  readonly jitter: ReadonlyColumn;
  readonly dueIn: Column;
  readonly due: TimerColumn;
}

/** Starts a zone's kind of delay: DUE_IN this once if there is one, else AFTER and some of JITTER. */
export function startDelay(world: CoreWorld, thing: Entity, { after, jitter, dueIn, due }: Delay): void {
  startTimer(world, thing, due, dueIn[thing] || withJitter(world, after[thing], jitter[thing]));
  if (dueIn[thing] !== 0) dueIn[thing] = 0;
}
