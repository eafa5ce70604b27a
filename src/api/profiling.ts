import type { WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { badArgument, checkFunction, checkWorld } from './checks/arguments.ts';

const LONGEST_NAME = 100;

function checkMark(call: string, world: WorldView, name: string): void {
  checkWorld(call, world);
  if (typeof name !== 'string' || name === '' || name.length > LONGEST_NAME)
    badArgument(call, 'name', `a string of 1 to ${LONGEST_NAME} characters`, name);
}

/** Gives what `run` gives. Its time is shown under `name` in metrics, the slow-tick log and profiles. */
export function withSpan<Result>(world: WorldView, name: string, run: () => Result): Result {
  checkMark('withSpan', world, name);
  checkFunction('withSpan', 'run', run);
  const { tracer } = coreOf(world).calls;
  return tracer ? tracer.span(name, run) : run();
}

/** Adds to a counter that metrics, the slow-tick log and profiles show. It is no part of the world's state. */
export function incrementCounter(world: WorldView, name: string, amount = 1): void {
  checkMark('incrementCounter', world, name);
  if (!(Number.isFinite(amount) && amount >= 0 && amount <= Number.MAX_SAFE_INTEGER))
    badArgument('incrementCounter', 'amount', `a number from 0 to ${Number.MAX_SAFE_INTEGER}`, amount);
  coreOf(world).calls.tracer?.count(name, amount);
}
