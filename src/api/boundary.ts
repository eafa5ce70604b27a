import type { Boundary } from '../things/guard.ts';
import type { Outcome } from '../things/outcome.ts';
import { become, exchange } from './changing.ts';
import { CheckedEffects } from './effects.ts';
import { checkMethodArguments } from './methods.ts';
import { checkedDescription, checkedOutcome } from './outcomes.ts';

/** What the dispatcher hands to methods, and how it checks what comes back. */
export const boundary: Boundary = {
  exchange,
  become,
  effectsFor: (world, actor) => new CheckedEffects(world, actor),
  checkMethodArguments,
  checkedOutcome,
  checkedDescription,
};

type Handlers<Given extends unknown[]> = Readonly<Record<string, (...given: Given) => Outcome>>;

/** The same request handlers or dialogue hooks, each with its answer checked. */
export function withCheckedOutcomes<Given extends unknown[]>(
  handlers: Readonly<Record<string, ((...given: Given) => Outcome | undefined) | undefined>> = {},
): Handlers<Given> {
  return Object.fromEntries(
    Object.entries(handlers).flatMap(([name, handler]) =>
      handler ? [[name, (...given: Given) => checkedOutcome(handler(...given))]] : [],
    ),
  );
}
