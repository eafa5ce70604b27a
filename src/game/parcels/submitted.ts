import { describeValue } from '../../problems/describe-value.ts';
import { Failure } from '../../problems/failure.ts';
import type { InputOutcome } from '../../world/parcels.ts';

const KEY = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

export interface SubmitOptions {
  /** Names this event in the whole store, as a payment's id does. Without one, every call runs. */
  readonly key?: string;
}

/** The hook's answer. For a repeat, it is the answer that was given the first time. */
export type Submitted = { readonly isRepeat: boolean } & (
  | { readonly kind: 'done' }
  | { readonly kind: 'refused'; readonly reason: string; readonly text: string }
);

/** '' stands for no key. A `key` that is there and undefined is refused, as a repeat of it would run again. */
export function keyOf(options: SubmitOptions = {}): string {
  if (typeof options === 'object' && options && Object.keys(options).length === 0) return '';
  const key = options?.key;
  if (typeof key === 'string' && KEY.test(key)) return key;
  throw new TypeError(`submit: key must be a line of 1 to 200 characters, not ${describeValue(key)}.`);
}

export function answerFor(name: string, outcome: InputOutcome, isRepeat: boolean): Submitted {
  if (outcome.kind === 'done') return { kind: 'done', isRepeat };
  if (outcome.kind === 'refused') return { ...outcome, kind: 'refused', isRepeat };
  throw new Failure(
    `The hook of the input "${name}" threw, and the log says why. It may have done part of its work, so its key will not run again.`,
  );
}
