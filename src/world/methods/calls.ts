import type { Entity } from '../../ecs/columns.ts';
import { BrokenInvariant } from '../../problems/failure.ts';
import type { World } from '../public-world.ts';
import { commandSentences } from '../text/core-sentences/commands.ts';
import type { Deal } from '../units/deal.ts';
import type { Exchange } from '../units/exchange.ts';
import type { CoreWorld } from '../world.ts';
import type { Effects } from './effects.ts';
import type { MethodName } from './methods.ts';
import { type Outcome, type Refusal, refused } from './outcome.ts';
import type { Tracer } from './tracer.ts';

/** The checks on what passes between the dispatcher and a game's methods. `api/` supplies them. */
export interface Boundary {
  exchange(world: World, holder: Entity, deal: Exchange): Outcome;
  become(world: World, thing: Entity, ref: string): Outcome;
  effectsFor(world: CoreWorld, actor: Entity): Effects;
  checkMethodArguments(call: string, world: World, name: MethodName, given: readonly unknown[]): void;
  checkedOutcome(answer: Outcome | undefined): Outcome;
  checkedDescription(answer: unknown): string | Outcome;
  checkedRefusal(calls: Calls, label: string, answer: unknown): Refusal;
}

/** The calls into methods and handlers that are under way. */
export interface Calls {
  depth: number;
  /** Set when a chain passes the depth limit. Nothing more is called until it has unwound. */
  isCut: boolean;
  /** Deals that are final only once the outermost call has returned. */
  readonly openDeals: Deal[];
  /** How many times the current act has waited so far. */
  waited: number;
  readonly boundary: Boundary;
  /** Told of each exception in a game's code, with the name of what threw. */
  readonly onError: (name: string, error: unknown) => void;
  /** Set during a tick that is being timed. */
  tracer?: Tracer;
}

/** Runs a method, handler or hook. If it throws, that is logged, its exchanges are undone and it is refused. */
export function callSafely<Result>(
  world: CoreWorld,
  name: string,
  run: (world: CoreWorld) => Result,
): Result | Refusal {
  const { calls, limits } = world;
  if (calls.depth >= limits.chainDepth && !calls.isCut) {
    calls.isCut = true;
    calls.onError(
      name,
      new RangeError(`Things set each other off ${limits.chainDepth} deep (limits.chainDepth).`),
    );
  }
  if (calls.isCut) return refused('too-deep', commandSentences.chainCut(world));

  const dealsBefore = calls.openDeals.length;
  calls.depth++;
  try {
    const result = run(world);
    refuseAsync(calls, name, result);
    return result;
  } catch (error) {
    reportSlip(calls, name, error);
    undoDealsFrom(calls, dealsBefore);
    return refused('error');
  } finally {
    if (--calls.depth === 0) finish(calls);
  }
}

/** `callSafely` for a plugin's own function, whose time is charged to its name and to the thing that it is about. */
export function callHandler<Result>(
  world: CoreWorld,
  name: string,
  thing: Entity,
  run: (world: CoreWorld) => Result,
): Result | Refusal {
  const { tracer } = world.calls;
  const { handler } = world.history;
  tracer?.enter(name, thing);
  world.history.handler = name;
  try {
    return callSafely(world, name, run);
  } finally {
    world.history.handler = handler;
    tracer?.leave();
  }
}

/** Only the charging, for a plugin's code whose exceptions its caller deals with. */
export function traced<Result>({ tracer }: Calls, name: string, thing: Entity, run: () => Result): Result {
  tracer?.enter(name, thing);
  try {
    return run();
  } finally {
    tracer?.leave();
  }
}

/** An exception in a plugin's code is logged, and the tick goes on. A bug of ours must stop it. */
export function reportSlip(calls: Calls, name: string, error: unknown): void {
  if (error instanceof BrokenInvariant) throw error;
  calls.onError(name, error);
}

/** A promise is no outcome, and if nobody heard of its failure that would end the process. */
export function refuseAsync(calls: Calls, name: string, result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch((error) => calls.onError(name, error));
  throw new TypeError('It gave a promise, but code that runs in a tick cannot be async.');
}

export function undoDealsFrom(calls: Calls, first: number): void {
  for (const deal of calls.openDeals.splice(first).reverse()) deal.undo();
}

function finish(calls: Calls): void {
  calls.isCut = false;
  for (let deal = calls.openDeals.shift(); deal; deal = calls.openDeals.shift()) deal.commit();
}
