import type { CoreWorld } from '../world.ts';

export interface Refusal {
  readonly kind: 'refused';
  /** A code for clients, such as `too-late`. */
  readonly reason: string;
  /** The sentence that the player hears. */
  readonly text: string;
}

export type Outcome =
  | { readonly kind: 'done' }
  | { readonly kind: 'unhandled' }
  | Refusal
  | { readonly kind: 'wait'; readonly ms: number; readonly activity: string }
  | { readonly kind: 'later'; readonly run: (world: CoreWorld) => Outcome };

const sentences: Readonly<Record<string, string>> = {
  'bad-amount': 'That is not an amount.',
  blocked: 'Something is in the way.',
  busy: 'You are in the middle of something.',
  'cannot-reach': "You can't reach that.",
  changed: 'That changed before you got there.',
  error: 'Something went wrong, and nothing came of it.',
  fixed: "That can't be moved.",
  gone: 'That is no longer there.',
  forbidden: "You aren't allowed to do that.",
  interrupted: 'You stop.',
  'no-room': 'There is no room for that.',
  'no-use': "You can't see how to use that.",
  'not-a-container': "That can't hold anything.",
  'not-carried': "You aren't carrying that.",
  'not-found': "You don't see that here.",
  stale: 'That is no longer on offer.',
  'too-late': "Too late - it's gone!",

  'world-full': 'The world has no room for anything more.',
  'would-contain-itself': "You can't put something inside itself.",
};

export const done: Outcome = { kind: 'done' };

/** Passes a call on to the next method table. */
export const unhandled: Outcome = { kind: 'unhandled' };

export function refused(reason: string, text?: string): Refusal {
  const usual = Object.hasOwn(sentences, reason) ? sentences[reason] : "You can't do that.";
  return { kind: 'refused', reason, text: text ?? usual };
}

/** The actor is seen to be busy, and the same method is called again when the time is up. */
export function wait(ms: number, activity = 'busy'): Outcome {
  return { kind: 'wait', ms, activity };
}

/** Finishes an act with the whole world in hand, once everyone has moved, in order of player slot. */
export function later(run: (world: CoreWorld) => Outcome): Outcome {
  return { kind: 'later', run };
}
