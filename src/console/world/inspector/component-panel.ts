import type { ComponentInfo, FieldInfo, FieldValue, Values } from '../../../server/admin/world/types.ts';
import { badge, button, h, refill } from '../../shell/elements.ts';
import { shownValue } from '../../things/values.ts';
import { FieldForm } from './field-form.ts';

/** Whether each component was last left open, which holds from one thing to the next. */
const openByName = new Map<string, boolean>();

export interface ComponentActs {
  /** Whether `Thing.amount` may be set, which alone of the managed fields can be. */
  readonly hasAmount: boolean;
  set(values: Values): Promise<unknown>;
  remove(): unknown;
}

interface FieldView {
  readonly element: HTMLElement;
  show(value: FieldValue): void;
}

function readOnlyView(field: FieldInfo): FieldView {
  const element = h('div', { class: 'value' });
  return { element, show: (value) => refill(element, [h('span', {}, shownValue(field, value))]) };
}

function nameOf({ name, type, doc }: FieldInfo, isMarked: boolean): HTMLElement {
  return h('dt', { title: doc ? `${type}: ${doc}` : type }, name, isMarked && badge('hidden', 'warn'));
}

/** One component of a thing. Without `acts` it is only shown. */
export class ComponentPanel {
  readonly element: HTMLDetailsElement;
  private readonly views = new Map<string, FieldView>();

  constructor(component: ComponentInfo, acts: ComponentActs | undefined) {
    const { name, doc, managed, saved, key, fields } = component;
    const isHidden = fields.length > 0 && fields.every(({ seenBy }) => seenBy === 'nobody');
    const lines = fields.flatMap((field) => {
      const isEditable =
        acts && (!managed || (acts.hasAmount && name === 'Thing' && field.name === 'amount'));
      const view = isEditable
        ? new FieldForm(field, `${name}.${field.name}`, (value) => acts.set({ [field.name]: value }))
        : readOnlyView(field);
      this.views.set(field.name, view);
      return [nameOf(field, !isHidden && field.seenBy === 'nobody'), h('dd', {}, view.element)];
    });
    const summary = h(
      'summary',
      { title: doc, onclick: () => openByName.set(name, !this.element.open) },
      h('b', {}, name),
      managed ? badge('managed') : isHidden && badge('hidden', 'warn'),
      !saved && badge('not saved'),
    );
    const isRemovable = acts && !managed && key === undefined;
    this.element = h(
      'details',
      {
        class: 'component',
        open: openByName.get(name) ?? (managed ? name === 'Thing' && acts?.hasAmount : saved),
      },
      summary,
      isRemovable && button('Remove', acts.remove, { class: 'quiet', 'aria-label': `Remove ${name}` }),
      lines.length > 0 ? h('dl', {}, ...lines) : h('p', { class: 'muted' }, doc ?? 'It has no fields.'),
    );
  }

  show(values: Values): void {
    for (const [name, view] of this.views) view.show(values[name]);
  }
}
