import { call } from '../shell/api.ts';
import { type Child, h, searchBox } from '../shell/elements.ts';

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
  const input = searchBox(label);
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
    const { rows } = await call('world/records', { text, limit: MOST_SUGGESTIONS });
    if (text !== input.value) return;
    list.replaceChildren(...rows.map(({ record, name }) => h('option', { value: record }, name)));
  };
  whenTyped(input, suggest);
  input.addEventListener('focus', suggest);
  return [input, list];
}
