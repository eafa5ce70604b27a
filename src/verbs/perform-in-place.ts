import { isNearEnough } from '../world/locations/reach.ts';
import { type Outcome, refused, runLater } from '../world/methods/outcome.ts';
import type { CoreWorld } from '../world/world.ts';
import { type Act, isRefusal, type Verb, type VerbContext } from './verb.ts';

/** Carries out an act at once, if its actor need not walk to it. */
export function performInPlace(world: CoreWorld, verb: Verb, context: VerbContext, act: Act): Outcome {
  const approach = verb.approach?.(context, act);
  if (approach && isRefusal(approach)) return approach;
  if (
    approach &&
    (approach.kind !== 'thing' ||
      !isNearEnough(world, context.actor, approach.thing, approach.toLift, approach.range))
  )
    return refused('too-late');
  return runLater(world, verb.perform(context, act));
}
