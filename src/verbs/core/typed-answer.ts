// A typed answer is  [WINDOW] BUTTON [ROW [AMOUNT]] [INPUT=VALUE]…  or  [WINDOW] TABLE PAGE.

import { flattenWidgets, numberedButtons, packInputs } from '../../protocol/windows.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { type Control, controlsIn, shownRows } from '../../world/windows/answers.ts';
import { isInput, type OpenInput } from '../../world/windows/widgets.ts';
import type { OpenWindow } from '../../world/windows/windows.ts';
import { actOf, type Step, type VerbContext } from '../verb.ts';

const isSameWord = (one: string, other = ''): boolean => one.toLowerCase() === other.toLowerCase();

/** What is exactly so called, or else so called in another case. */
function keyed<Each>(all: readonly Each[], word: string, keyOf: (each: Each) => string): Each | undefined {
  return all.find((each) => keyOf(each) === word) ?? all.find((each) => isSameWord(keyOf(each), word));
}

/** An option is typed as its key, its label or its number. */
function asValue(input: OpenInput, typed: string): string {
  if (input.type !== 'choice') return typed;
  const { options } = input;
  const option =
    keyed(options, typed, ({ key }) => key) ??
    keyed(options, typed, ({ label }) => label) ??
    options[Number(typed) - 1];
  return option?.key ?? typed;
}

/** A value runs up to the next word that names an input, so it needs no quotation marks. */
function splitInputs(window: OpenWindow, words: readonly string[]): { rest: string[]; values: Uint8Array } {
  const inputs = flattenWidgets(window.widgets).filter(isInput);
  const rest: string[] = [];
  const typed = new Map<OpenInput, string[]>();
  let current = rest;
  for (const word of words) {
    const [key, ...value] = word.split('=');
    const input = value.length > 0 ? keyed(inputs, key, (each) => each.key) : undefined;
    if (input && !typed.has(input)) {
      current = [value.join('=')];
      typed.set(input, current);
    } else current.push(word);
  }
  const entries = [...typed].map(([input, parts]) => [input.key, asValue(input, parts.join(' ').trim())]);
  return { rest, values: packInputs(Object.fromEntries(entries)) };
}

function controlCalled(window: OpenWindow, word: string): Control | undefined {
  if (!/^\d+$/.test(word)) return keyed(controlsIn(window), word, ({ button }) => button.key);
  const button = numberedButtons(window.widgets)[Number(word) - 1];
  return button && { button };
}

/** Undefined if the first word names nothing in this window. */
function answerTo(
  { world, actor }: VerbContext,
  window: OpenWindow,
  words: readonly string[],
): Step | undefined {
  const { rest, values } = splitInputs(window, words);
  const [word = '', number, amount] = rest;
  const page = window.revision;
  const tables = flattenWidgets(window.widgets).filter(({ type }) => type === 'table');
  const control = controlCalled(window, word);
  if (!control) {
    const table = keyed(tables, word, ({ key }) => key);
    return table && actOf('choose', { page, name: table.key, option: Number(number) - 1 });
  }
  const { button, list } = control;
  if (button.command) return refused('bad-request', commandSentences.typeInstead(world, button));
  if (rest.length > (list ? 3 : 1)) return refused('bad-request', commandSentences.noSuchInput(world));
  if (!list) return actOf('choose', { page, name: button.key, values });

  const row = shownRows(world, actor, window, list)[Number(number) - 1];
  if (!row) return refused('bad-request', commandSentences.whichRow(world, { key: button.key }));
  if (amount !== undefined && !/^\d+$/.test(amount)) return refused('bad-amount');
  return actOf('choose', {
    page,
    name: button.key,
    text: row.key,
    amount: amount ? Number(amount) : undefined,
    values,
  });
}

function complaintAbout({ world }: VerbContext, window: OpenWindow | undefined): Refusal {
  if (!window) return refused('stale', commandSentences.notAsked(world));
  const count = numberedButtons(window.widgets).length;
  return refused(
    'stale',
    count > 0 ? commandSentences.chooseFrom(world, { count }) : commandSentences.noChoices(world),
  );
}

/** A bare number is for the open window alone, so one that comes too late presses nothing in a panel. */
export function parseAnswer(context: VerbContext, windows: readonly OpenWindow[], text: string): Step {
  const words = text.split(' ');
  const named = words.length > 1 ? keyed(windows, words[0], ({ kind }) => kind) : undefined;
  const inNamed = named && answerTo(context, named, words.slice(1));
  if (inNamed) return inNamed;
  for (const window of windows) {
    const step = window.panel && /^\d+$/.test(words[0]) ? undefined : answerTo(context, window, words);
    if (step) return step;
  }
  return complaintAbout(context, named ?? windows.find(({ panel }) => !panel));
}
