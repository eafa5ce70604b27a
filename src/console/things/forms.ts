import { button, type Child, h } from '../shell/elements.ts';
import { messageOf, toast } from '../shell/notices.ts';
import { ask } from './ask.ts';

const TYPING_PAUSE_MS = 200;
const MOST_SUGGESTIONS = 40;

let lastId = 0;

/** For `list` and `aria-describedby`, which name an element by its id. */
export const newElementId = (): string => `element-${++lastId}`;

export const labelled = (label: string, ...control: Child[]): HTMLElement =>
  h('label', { class: 'labelled' }, h('span', {}, label), ...control);

export const amountInput = (value = 1, max?: number): HTMLInputElement =>
  h('input', { type: 'number', class: 'short', 'aria-label': 'Amount', min: 1, max, value, required: true });

/** Calls `act` when typing pauses. */
export function whenTyped(input: HTMLElement, act: () => unknown): void {
  let timer: number | undefined;
  input.addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(act, TYPING_PAUSE_MS);
  });
}

export function searchInput(label: string, search: () => unknown): HTMLInputElement {
  const input = h('input', { type: 'search', 'aria-label': label, placeholder: label, autocomplete: 'off' });
  whenTyped(input, search);
  return input;
}

/** A box for a record's key, which suggests those that fit what is typed. Both elements must be on the page. */
export function recordInput(label = 'Record'): [HTMLInputElement, HTMLDataListElement] {
  const list = h('datalist', { id: newElementId() });
  const attributes = { list: list.id, placeholder: 'ZONE:REF', autocomplete: 'off', spellcheck: 'false' };
  const input = h('input', { 'aria-label': label, ...attributes });
  const suggest = async (): Promise<void> => {
    const text = input.value;
    const { rows } = await ask('world/records', { text, limit: MOST_SUGGESTIONS });
    if (text !== input.value) return;
    list.replaceChildren(...rows.map(({ record, name }) => h('option', { value: record }, name)));
  };
  whenTyped(input, suggest);
  input.addEventListener('focus', suggest);
  return [input, list];
}

export interface Question {
  readonly title: string;
  readonly body: readonly Child[];
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly isDangerous?: boolean;
  /** What it throws is shown in the dialog, which stays open. */
  act(): Promise<{ readonly done: string }>;
}

/** Asks before an act, in a dialog. Gives whether the act was done. */
export function askFirst({ title, body, action, isDangerous, act }: Question): Promise<boolean> {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const proceed = h('button', { class: isDangerous ? 'danger' : 'primary' }, action);
  const onsubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    proceed.disabled = true;
    try {
      toast((await act()).done);
      dialog.close('done');
    } catch (error) {
      problem.textContent = messageOf(error);
      // The dialog may have been dismissed while the answer was on its way.
      if (!dialog.open) toast(messageOf(error), 'bad');
    }
    proceed.disabled = false;
  };
  const cancel = button('Cancel', () => dialog.close());
  const form = h(
    'form',
    { onsubmit },
    h('h2', {}, title),
    ...body,
    problem,
    h('footer', {}, cancel, proceed),
  );
  const dialog = h('dialog', { class: 'question', 'aria-label': title }, form);
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'done');
    }),
  );
}

/** Asks for a record and an amount, and makes them. */
export function askForRecord(
  title: string,
  action: string,
  act: (made: { record: string; amount: number }) => ReturnType<Question['act']>,
): Promise<boolean> {
  const [[record, suggestions], amount] = [recordInput(), amountInput()];
  record.required = true;
  const body = [labelled('Record', record), suggestions, labelled('Amount', amount)];
  return askFirst({
    title,
    action,
    body,
    act: () => act({ record: record.value.trim(), amount: amount.valueAsNumber }),
  });
}
