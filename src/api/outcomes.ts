import { describeValue } from '../problems/describe-value.ts';
import type { Calls } from '../world/methods/calls.ts';
import { refuseAsync } from '../world/methods/calls.ts';
import type { Outcome, Refusal } from '../world/methods/outcome.ts';
import * as outcomes from '../world/methods/outcome.ts';
import type { World } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import type { CoreWorld } from '../world/world.ts';
import { badArgument, checkFunction, checkName, checkText } from './checks/arguments.ts';

function checkWait(ms: number, activity: string): void {
  if (!Number.isFinite(ms) || ms < 0) badArgument('wait', 'ms', 'a number of milliseconds', ms);
  checkName('wait', 'activity', activity);
}

/** It did not happen. A client gets the code, and the player the sentence. */
export function refused(reason: string, text?: string): Refusal {
  checkName('refused', 'reason', reason);
  if (text !== undefined) checkText('refused', 'text', text);
  return outcomes.refused(reason, text);
}

/** The actor is seen to be busy, and the same method is called again when the time is up. */
export function wait(ms: number, activity = 'busy'): Outcome {
  checkWait(ms, activity);
  return outcomes.wait(ms, activity);
}

/** Finishes an act with the whole world in hand, once everyone has moved, in order of player slot. */
export function later(run: (world: World) => Outcome): Outcome {
  checkFunction('later', 'run', run);
  return outcomes.later((core) => run(core.public));
}

/** Once later has come, a further `later` is now. One that never ends is stopped here. */
function finish(world: CoreWorld, run: (world: CoreWorld) => Outcome): Outcome {
  let answer = run(world);
  for (let count = 1; answer?.kind === 'later'; count++) {
    checkFunction('later', 'run', answer.run);
    if (count === world.limits.chainDepth)
      throw new RangeError(`It answered later(…) ${count} times in a row (limits.chainDepth).`);
    answer = answer.run(coreOf(world));
  }
  return checkedOutcome(answer);
}

/** What a method, handler or hook answered, which it may have made by hand. No answer counts as done. */
export function checkedOutcome(answer: Outcome | undefined): Outcome {
  switch (answer?.kind) {
    case 'done':
    case 'unhandled':
      return answer;
    case 'refused':
      checkName('refused', 'reason', answer.reason);
      checkText('refused', 'text', answer.text);
      return answer;
    case 'wait':
      checkWait(answer.ms, answer.activity);
      return answer;
    case 'later':
      checkFunction('later', 'run', answer.run);
      return outcomes.later((world) => finish(world, answer.run));
    default:
      return otherAnswer(answer);
  }
}

function otherAnswer(answer: unknown): Outcome {
  if (answer === undefined || answer === null) return outcomes.done;
  // `callSafely` refuses a promise, and reports whatever it fails with later.
  if (answer instanceof Promise) return answer as never;
  throw new TypeError(
    `It must answer with an outcome, such as done or refused(…), not ${describeValue(answer)}.`,
  );
}

/** What a `describe` method answered. */
export function checkedDescription(answer: unknown): string | Outcome {
  if (typeof answer === 'string') return answer;
  if (answer instanceof Promise || (answer as Outcome | undefined)?.kind === 'unhandled')
    return answer as Outcome;
  throw new TypeError(`It must answer with a string, not ${describeValue(answer)}.`);
}

/** What a guard answered, if it was not undefined. */
export function checkedRefusal(calls: Calls, label: string, answer: unknown): Refusal {
  refuseAsync(calls, label, answer);
  const outcome = checkedOutcome(answer as Outcome);
  if (outcome.kind === 'refused') return outcome;
  throw new TypeError('It must answer with a refusal, or with nothing.');
}
