import { blankRequest } from '../protocol/requests.ts';
import { type Act, isRefusal, type Step } from '../verbs/verb.ts';
import type { Vocabulary } from '../verbs/vocabulary.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import { commandSentences } from '../world/text/core-sentences/commands.ts';
import type { CoreView } from '../world/world.ts';

/** A request or an act as plain JSON. */
export type ActState = Omit<Act, 'values'> & { readonly values?: readonly number[] };

/** `layout` is that of the act's `values`, which an edit to its schema would change the meaning of. */
export type StepState = Refusal | (ActState & { readonly layout: string });

export function captureAct(act: Act): ActState {
  return { ...act, values: act.values && [...act.values] };
}

export function restoreAct(state: ActState): Act {
  return { ...blankRequest, ...state, values: state.values && Uint8Array.from(state.values) };
}

/** Undefined if the game has no such verb. */
function layoutOf(vocabulary: Vocabulary, act: Act): string | undefined {
  const verb = vocabulary.verbOf(act);
  return (
    verb && JSON.stringify((verb.schema?.fields ?? []).map(({ name, type, values }) => [name, type, values]))
  );
}

export function captureStep(vocabulary: Vocabulary, step: Step): StepState {
  return isRefusal(step) ? step : { ...captureAct(step), layout: layoutOf(vocabulary, step) ?? '' };
}

export function restoreStep(world: CoreView, vocabulary: Vocabulary, state: StepState): Step {
  if (isRefusal(state)) return state;
  const { layout, ...fields } = state;
  const act = restoreAct(fields);
  return layoutOf(vocabulary, act) === layout
    ? act
    : refused('interrupted', commandSentences.cutShortByReload(world));
}
