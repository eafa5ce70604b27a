import { type Entity, NONE } from '../../ecs/columns.ts';
import type { Request } from '../../protocol/requests.ts';
import { isLongerThan, oneLine } from '../../protocol/text.ts';
import type { InputValues } from '../../protocol/windows.ts';
import { flattenWidgets, numberedButtons, unpackInputs } from '../../protocol/windows.ts';
import { contentsOf } from '../containment/tree.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { commandSentences } from '../text/core-sentences/commands.ts';
import type { CoreView } from '../world.ts';
import type { OpenButton, OpenInput, OpenList } from './widgets.ts';
import { isInput, pageOf, rowsOnPage } from './widgets.ts';
import type { OpenWindow, WindowAnswer } from './windows.ts';

/** `name` is the button's key, `text` the row's, and `option` a numbered button for an answer with no name. */
type SentAnswer = Pick<Request, 'name' | 'text' | 'option' | 'amount' | 'values'>;

interface ShownRow {
  readonly key: string;
  readonly id: number;
  /** The most that may be asked for. */
  readonly amount: number;
  readonly disabled: boolean;
}

export interface Control {
  readonly button: OpenButton;
  /** The list on whose rows it is. */
  readonly list?: OpenList;
}

export function controlsIn({ widgets }: OpenWindow): Control[] {
  return flattenWidgets(widgets).flatMap((widget): Control[] => {
    if (widget.type === 'button') return [{ button: widget }];
    return 'buttons' in widget ? widget.buttons.map((button) => ({ button, list: widget })) : [];
  });
}

function heldRows(world: CoreView, holder: Entity): ShownRow[] {
  const { id, amount } = world.components.Thing;
  return (holder === NONE ? [] : contentsOf(world, holder)).map((thing) => ({
    key: `${id[thing]}`,
    id: id[thing],
    amount: amount[thing],
    disabled: false,
  }));
}

function packRows(world: CoreView, player: Entity, window: OpenWindow, less: string): ShownRow[] {
  const other = flattenWidgets(window.widgets).find(({ key }) => key === less);
  const listed = new Map(other?.type === 'items' ? other.items.map(({ id, amount }) => [id, amount]) : []);
  return heldRows(world, player)
    .map((row) => ({ ...row, amount: row.amount - (listed.get(row.id) ?? 0) }))
    .filter(({ id, amount }) => amount > 0 && id !== window.thingId);
}

/** The rows of a list that the player has before them, in order. */
export function shownRows(
  world: CoreView,
  player: Entity,
  window: OpenWindow,
  list: OpenList,
): readonly ShownRow[] {
  switch (list.type) {
    case 'items':
      return list.items.filter(({ id, ref }) => ref !== '' || world.entities.find(id) !== NONE);
    case 'contents':
      return heldRows(world, world.entities.find(list.holder));
    case 'pack':
      return packRows(world, player, window, list.less);
    case 'table':
      return rowsOnPage(list, pageOf(list, window.pages)).map((row) => ({ ...row, id: 0, amount: 1 }));
  }
}

function valueOfInput(world: CoreView, input: OpenInput, typed: string): string | number | Refusal {
  const field = input.label || input.key;
  const bad = (complaint: string): Refusal =>
    refused('bad-request', commandSentences.badInput(world, { complaint }));
  switch (input.type) {
    case 'textInput': {
      const text = oneLine(typed);
      const count = input.maxLength;
      return isLongerThan(text, count) ? bad(commandSentences.needsText(world, { field, count })) : text;
    }
    case 'numberInput': {
      const { min: least, max: most } = input;
      const number = /^-?\d+$/.test(typed) ? Number(typed) : Number.NaN;
      const isInRange = number >= least && number <= most;
      return isInRange ? number || 0 : bad(commandSentences.needsWholeNumber(world, { field, least, most }));
    }
    case 'choice':
      return typed === input.value || input.options.some(({ key }) => key === typed)
        ? typed
        : bad(commandSentences.needsOption(world, { field }));
  }
}

/** Every input's value. One that was left out is as the window showed it. */
function readInputs(
  world: CoreView,
  window: OpenWindow,
  bytes?: Uint8Array,
): { values: InputValues } | Refusal {
  const given = unpackInputs(bytes);
  const inputs = flattenWidgets(window.widgets).filter(isInput);
  if (!given || [...given.keys()].some((key) => !inputs.some((input) => input.key === key)))
    return refused('bad-request', commandSentences.noSuchInput(world));
  const entries: [string, string | number][] = [];
  for (const input of inputs) {
    const value = valueOfInput(world, input, given.get(input.key) ?? `${input.value}`);
    if (typeof value === 'object') return value;
    entries.push([input.key, value]);
  }
  return { values: Object.fromEntries(entries) };
}

/** What an answer to the revision on show means, if the window's widgets allow it. */
export function readAnswer(
  world: CoreView,
  player: Entity,
  window: OpenWindow,
  sent: SentAnswer,
): { key: string; answer: Omit<WindowAnswer, 'waited'> } | Refusal {
  const key = sent.name || numberedButtons(window.widgets)[sent.option]?.key;
  const control = controlsIn(window).find(({ button }) => button.key === key);
  if (!control) return refused('stale');
  const { button, list } = control;
  const row = list && shownRows(world, player, window, list).find((each) => each.key === sent.text);
  if (list && !row) return refused('stale', commandSentences.notListed(world));
  if (button.disabled || row?.disabled) return refused('disabled', commandSentences.disabled(world));
  const { amount = row?.amount ?? 0 } = row ? sent : {};
  if (row && !(amount >= 1 && amount <= row.amount)) return refused('bad-amount');

  const inputs = readInputs(world, window, sent.values);
  if ('kind' in inputs) return inputs;
  const thing = world.entities.find(row?.id ?? 0);
  return { key: button.key, answer: { values: inputs.values, row: row?.key ?? '', thing, amount } };
}
