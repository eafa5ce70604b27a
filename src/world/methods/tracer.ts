import type { Entity } from '../../ecs/columns.ts';

/**
 * Told of each call into a plugin's code, by whoever times the tick. The simulation reads no clock, and
 * nothing comes back from here, so a world runs the same with a tracer and without.
 */
export interface Tracer {
  /** `thing` is what the handler is called about, or `NONE`. */
  enter(handler: string, thing: Entity): void;
  leave(): void;
  /** Runs `run`, and times it. */
  span<Result>(name: string, run: () => Result): Result;
  count(name: string, amount: number): void;
}
