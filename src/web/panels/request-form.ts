import type { Client, FieldValue, Layout, LayoutField, Values } from '../../client/index.ts';
import { button, h } from '../dom.ts';
import { labelOf } from '../wording.ts';

/** A field's controls, and its value as they stand. */
interface Control {
  readonly element: HTMLElement;
  read(): FieldValue;
}

type Option = readonly [value: string | number, label: string];

function select(label: string, options: readonly Option[], chosen: unknown): Control {
  const list = h(
    'select',
    {},
    ...options.map(([value, text]) => h('option', { selected: value === chosen }, text)),
  );
  return { element: h('label', {}, label, list), read: () => options[list.selectedIndex][0] };
}

function input(
  label: string,
  attributes: Parameters<typeof h>[1],
  read: (box: HTMLInputElement) => FieldValue,
): Control {
  const box = h('input', attributes);
  return { element: h('label', {}, label, box), read: () => read(box) };
}

/** A phone's number box has no arrows of its own. */
function withSteppers({ element, read }: Control, label: string): Control {
  const box = element.querySelector('input') as HTMLInputElement;
  const stepper = (sign: string, word: string, step: () => void): HTMLElement =>
    button(sign, step, { class: 'step', 'aria-label': `${word} ${label.toLowerCase()}` });
  const steppers = [stepper('−', 'Less', () => box.stepDown()), stepper('+', 'More', () => box.stepUp())];
  return { element: h('div', { class: 'stepped' }, element, ...steppers), read };
}

function group(me: Client, label: string, fields: readonly LayoutField[]): Control {
  const controls = fields.map((field) => controlFor(me, field));
  return {
    element: h('div', { role: 'group', 'aria-label': label }, ...controls.map(({ element }) => element)),
    read: () => Object.fromEntries(fields.map(({ name }, at) => [name, controls[at].read()])) as FieldValue,
  };
}

function list(me: Client, label: string, { name, fields = [], max = 0 }: LayoutField): Control {
  const items: Control[] = [];
  const add = button(`Add to ${label.toLowerCase()}`, () => {
    const item = controlFor(me, { ...fields[0], name: `${name} ${items.length + 1}` });
    add.before(item.element);
    add.hidden = items.push(item) >= max;
  });
  return { element: h('div', {}, add), read: () => items.map((item) => item.read()) as FieldValue };
}

function controlFor(me: Client, field: LayoutField): Control {
  const { type, default: usual, least, most } = field;
  const label = labelOf(field.name);
  const known = [...me.inventory(), ...me.things({ scenery: true }), me.self];
  switch (type) {
    case 'list':
      return list(me, label, field);
    case 'record':
      return group(me, label, field.fields ?? []);
    case 'enum':
      return select(
        label,
        field.values.map((value) => [value, value]),
        usual,
      );
    case 'entity':
      return select(label, [[0, 'nothing'], ...known.map(({ id, name }): Option => [id, name])], usual);
    case 'ref': {
      const names = new Map([
        [String(usual ?? ''), String(usual || 'nothing')],
        ...known.map(({ key, name }) => [key, name] as const),
      ]);
      return select(label, [...names], usual);
    }
    case 'bool':
      return input(label, { type: 'checkbox', checked: usual === true }, (box) => box.checked);
    case 'text':
      return input(label, { value: String(usual ?? ''), autocomplete: 'off' }, (box) => box.value);
    default: {
      const unit = type === 'duration' ? 1000 : 1;
      const [value, min, max] = [Number(usual ?? 0), least, most].map((each) => each && each / unit);
      const step = unit > 1 || type.startsWith('f') ? 'any' : 1;
      const read = ({ valueAsNumber }: HTMLInputElement): number =>
        unit > 1 ? Math.round(valueAsNumber * unit) : valueAsNumber;
      const box = input(
        unit > 1 ? `${label}, in seconds` : label,
        { type: 'number', required: true, value, min, max, step },
        read,
      );
      return step === 1 ? withSteppers(box, label) : box;
    }
  }
}

/** Asks for the fields of a game's own request, starting from their defaults. It closes the dialog that it is in. */
export function requestForm(
  me: Client,
  { name, fields }: Layout,
  title: string,
  submit: (values: Values) => unknown,
): HTMLElement {
  const controls = group(me, title, fields);
  return h(
    'form',
    { method: 'dialog', onsubmit: () => submit(controls.read() as Values) },
    h('h3', {}, title),
    controls.element,
    h('button', { class: 'primary' }, labelOf(name)),
  );
}
