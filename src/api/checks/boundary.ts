import type { Boundary } from '../../world/methods/calls.ts';
import { become, exchange } from '../changing.ts';
import { CheckedEffects } from '../effects.ts';
import { checkMethodArguments } from '../methods.ts';
import { checkedDescription, checkedOutcome, checkedRefusal } from '../outcomes.ts';

/** What the dispatcher hands to methods, and how it checks what comes back. */
export const boundary: Boundary = {
  exchange,
  become,
  effectsFor: (world, actor) => new CheckedEffects(world, actor),
  checkMethodArguments,
  checkedOutcome,
  checkedDescription,
  checkedRefusal,
};
