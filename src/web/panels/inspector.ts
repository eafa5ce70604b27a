import type { Description, FieldValue, LayoutField, Values } from '../../client/index.ts';
import { h, refill, remark } from '../dom.ts';
import type { Interactions } from '../interactions.ts';
import { row } from './rows.ts';

type Line = readonly [name: string, value: string, type?: string];

function shown(value: FieldValue, { type, fields = [] }: LayoutField): string {
  if (Array.isArray(value)) return `[${value.map((item) => shown(item, fields[0])).join(', ')}]`;
  if (type === 'record')
    return fields.map((field) => `${field.name}→${shown((value as Values)[field.name], field)}`).join(' ');
  if (type === 'duration') return `${Number(value) / 1000}s`;
  if (type === 'timer') return value ? `tick ${value}` : 'stopped';
  if (type === 'entity') return value ? `#${value}` : 'none';
  return String(value);
}

function table(caption: string, lines: readonly Line[]): HTMLElement {
  const rows = lines.map(([name, value, type]) =>
    h('tr', {}, h('th', { scope: 'row' }, name), h('td', {}, value), h('td', { class: 'type' }, type)),
  );
  return h('table', {}, h('caption', {}, caption), ...rows);
}

/** A thing's visible components. It knows none of them: names and types come from the layouts on the wire. */
export class Inspector {
  readonly element = h('div', { class: 'inspector' });
  /** The player's own, until another is chosen. */
  private id: number | undefined;

  constructor(private readonly interactions: Interactions) {
    interactions.me.on('tick', () => this.show());
  }

  inspect({ id }: Description): void {
    this.id = id;
    this.show();
  }

  private show(): void {
    const { me } = this.interactions;
    if (me.status !== 'playing') return;
    const thing = (this.id !== undefined && this.interactions.find(this.id)) || me.self;
    const traits = Object.entries(thing.traits).flatMap(([trait, has]) => (has ? trait : []));
    const facts: Line[] = [
      ['id', String(thing.id)],
      ['record', thing.key],
      ['looks', thing.looks],
      ['traits', traits.join(', ')],
      ['tile', 'x' in thing ? `${thing.x},${thing.y}` : ''],
      ...thing.equipment.map(({ use, name }): Line => [use, name]),
    ];
    const components = Object.entries(thing.components).map(([component, values]) => {
      const fields = me.layouts.components
        .filter(({ name }) => name === component)
        .flatMap((layout) => layout.fields);
      const visible = fields.filter(({ name }) => name in values);
      return table(
        component,
        visible.map((field) => [field.name, shown(values[field.name], field), field.type]),
      );
    });
    refill(this.element, [
      row(thing),
      table(
        'Thing',
        facts.filter(([, value]) => value),
      ),
      ...components,
      remark('Choose Inspect in the menu of any thing to see it here.'),
    ]);
  }
}
