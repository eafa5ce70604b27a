import { refusalSentences } from '../text/core-sentences/refusals.ts';
import type { Sentence, WordSource } from '../text/sentences.ts';
import type { CoreWorld } from '../world.ts';

export interface Refusal {
  readonly kind: 'refused';
  /** A code for clients, such as `too-late`. */
  readonly reason: string;
  /** The sentence for the player. If it is the reason's usual one, it is in English until it is delivered. */
  readonly text: string;
}

export type Outcome =
  | { readonly kind: 'done' }
  | { readonly kind: 'unhandled' }
  | Refusal
  | { readonly kind: 'wait'; readonly ms: number; readonly activity: string }
  | { readonly kind: 'later'; readonly run: (world: CoreWorld) => Outcome };

const usualSentences = new Map<string, Sentence>(Object.entries(refusalSentences));

function usualFor(reason: string): Sentence {
  return usualSentences.get(reason) ?? refusalSentences.other;
}

export const done: Outcome = { kind: 'done' };

/** Passes a call on to the next method table. */
export const unhandled: Outcome = { kind: 'unhandled' };

export function refused(reason: string, text?: string): Refusal {
  return { kind: 'refused', reason, text: text ?? usualFor(reason).template };
}

/** What the player is told. `refused` has no world to ask, so a reason's usual text is reworded only here. */
export function refusalText(world: WordSource, { reason, text }: Refusal): string {
  const usual = usualFor(reason);
  return text === usual.template ? usual(world) : text;
}

/** The actor is seen to be busy, and the same method is called again when the time is up. */
export function wait(ms: number, activity = 'busy'): Outcome {
  return { kind: 'wait', ms, activity };
}

/** Finishes an act once everyone has moved, in order of player slot, when it may change anything in the world. */
export function later(run: (world: CoreWorld) => Outcome): Outcome {
  return { kind: 'later', run };
}

/** For code that already has the whole world: runs each `later` at once. */
export function runLater(world: CoreWorld, outcome: Outcome): Outcome {
  return outcome.kind === 'later' ? runLater(world, outcome.run(world)) : outcome;
}
