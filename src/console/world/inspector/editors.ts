import type { FieldInfo, FieldValue } from '../../../server/admin/world/types.ts';
import { button, h, refill } from '../../shell/elements.ts';
import { recordInput } from '../../things/forms.ts';
import { entityLink, isTime, numberText, timeText } from '../../things/values.ts';

/** Inputs for one value. Any change by hand bubbles up as an `input` event. */
export interface Editor {
  readonly element: HTMLElement;
  read(): FieldValue;
  write(value: FieldValue): void;
}

type EditorMaker = (field: FieldInfo, label: string) => Editor;

const numberEditor: EditorMaker = (field, label) => {
  const { type, min, max } = field;
  const step = type === 'f32' || type === 'f64' ? 'any' : 1;
  const input = h('input', { type: 'number', 'aria-label': label, min, max, step, required: true });
  const after = h('span', { class: isTime(field) && 'muted time' });
  const explain = (): void => {
    const value = input.valueAsNumber;
    if (isTime(field)) after.textContent = value >= 1000 ? `ms (${timeText(value)})` : 'ms';
    if (type === 'entity') refill(after, [entityLink(value)]);
  };
  input.addEventListener('input', explain);
  return {
    element: h('span', { class: 'editor' }, input, after),
    read: () => input.valueAsNumber,
    write(value) {
      input.value = numberText(field, Number(value));
      explain();
    },
  };
};

const boolEditor: EditorMaker = (_field, label) => {
  const input = h('input', { type: 'checkbox', 'aria-label': label });
  return {
    element: h('span', { class: 'editor' }, input),
    read: () => input.checked,
    write: (value) => Object.assign(input, { checked: value }),
  };
};

function wordEditor(control: HTMLElement & { value: string }, ...more: HTMLElement[]): Editor {
  return {
    element: h('span', { class: 'editor' }, control, ...more),
    read: () => control.value,
    write: (value) => Object.assign(control, { value }),
  };
}

const enumEditor: EditorMaker = ({ values }, label) =>
  wordEditor(h('select', { 'aria-label': label }, ...values.map((word) => h('option', {}, word))));

/** An `input` would drop the line breaks of a text. */
const textEditor: EditorMaker = (_field, label) =>
  wordEditor(h('textarea', { 'aria-label': label, rows: 1, spellcheck: 'false' }));

const refEditor: EditorMaker = (_field, label) => wordEditor(...recordInput(label));

const recordEditor: EditorMaker = ({ fields = [] }, label) => {
  const parts = fields.map((field) => ({
    name: field.name,
    editor: editorFor(field, `${label}.${field.name}`),
  }));
  const lines = parts.flatMap(({ name, editor }) => [h('span', { class: 'muted' }, name), editor.element]);
  return {
    element: h('div', { class: 'record-editor' }, ...lines),
    read: () => Object.fromEntries(parts.map(({ name, editor }) => [name, editor.read()])) as FieldValue,
    write(value) {
      for (const { name, editor } of parts) editor.write((value as Record<string, FieldValue>)[name]);
    },
  };
};

const listEditor: EditorMaker = ({ fields: [itemField] = [], max = 0 }, label) => {
  let items: Editor[] = [];
  const lines = h('div');
  const read = (): FieldValue[] => items.map((item) => item.read());
  const change = (values: FieldValue[]): void => {
    write(values);
    (add.disabled ? lines.lastElementChild?.querySelector('button') : add)?.focus();
    element.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const write = (values: readonly FieldValue[]): void => {
    items = values.map((_value, at) => editorFor(itemField, `${label}.${at + 1}`));
    for (const [at, item] of items.entries()) item.write(values[at]);
    const remove = (at: number): HTMLElement =>
      button('×', () => change(read().toSpliced(at, 1)), { 'aria-label': `Remove ${label}.${at + 1}` });
    lines.replaceChildren(...items.map((item, at) => h('div', { class: 'item' }, item.element, remove(at))));
    add.disabled = items.length >= max;
  };
  const add = button('Add', () => change([...read(), itemField.default]), {
    'aria-label': `Add to ${label}`,
  });
  const element = h('div', { class: 'list-editor' }, lines, add);
  return { element, read: read as Editor['read'], write: write as Editor['write'] };
};

const makers: Partial<Record<FieldInfo['type'], EditorMaker>> = {
  bool: boolEditor,
  enum: enumEditor,
  text: textEditor,
  ref: refEditor,
  record: recordEditor,
  list: listEditor,
};

export function editorFor(field: FieldInfo, label: string): Editor {
  return (makers[field.type] ?? numberEditor)(field, label);
}
