import type { ItemRow, TableRow, WidgetOf, WindowButton } from '../../client/index.ts';
import { button, h, refill, remark } from '../dom.ts';
import type { Menu } from '../panels/menu.ts';
import { row } from '../panels/rows.ts';

export interface ListActions {
  readonly menu: Menu;
  press(button: WindowButton, row: string, amount?: number): void;
  turnPage(key: string, page: number): void;
}

const FIGURE = /^[-+]?[\d,.]+%?$/;

/** A click gives the first button with all of the item. Its menu has every button, and asks how many. */
function itemRow(
  { key, item, note, disabled }: ItemRow,
  all: readonly WindowButton[],
  actions: ListActions,
): HTMLElement {
  const buttons = disabled ? [] : all.filter((each) => !each.disabled);
  const choices = buttons.map((each) => ({
    label: each.label,
    run: (amount?: number) => actions.press(each, key, amount),
  }));
  const more = (at: Element): void =>
    actions.menu.open([{ title: item.name, amount: item.amount, choices }], at);
  const [first] = choices;
  const hasMenu = item.amount > 1 || choices.length > 1;
  const element = row(
    item,
    first && { verb: first.label, click: () => first.run(), more: hasMenu ? more : undefined },
  );
  if (note) element.firstElementChild?.append(h('span', { class: 'tag' }, note));
  element.classList.toggle('disabled', disabled);
  // `refill` keeps a row that looks the same, so what its listeners send must show in it.
  element.dataset.key = JSON.stringify([key, buttons]);
  return element;
}

/** `element` is kept from one update to the next, and with it how far it is scrolled. */
export function drawItems(
  element: HTMLElement,
  { label, rows, buttons }: WidgetOf<'items'>,
  actions: ListActions,
): void {
  element.ariaLabel = label;
  refill(element, [
    label !== '' && h('h3', {}, label),
    ...rows.map((each) => itemRow(each, buttons, actions)),
    rows.length === 0 && remark('Nothing'),
  ]);
}

function tableRow(
  { key, cells, disabled }: TableRow,
  buttons: readonly WindowButton[],
  kinds: readonly string[],
  actions: ListActions,
): HTMLElement {
  const buttonFor = (each: WindowButton): HTMLElement =>
    button(each.label, () => actions.press(each, key), {
      class: each.primary && 'primary',
      disabled: disabled || each.disabled,
      'data-key': JSON.stringify([each.key, key, each.clears]),
    });
  return h(
    'tr',
    { class: disabled && 'disabled' },
    ...cells.map((cell, at) => h('td', { class: kinds[at] }, cell)),
    buttons.length > 0 && h('td', { class: 'buttons' }, ...buttons.map(buttonFor)),
  );
}

export class TableView {
  private readonly heading = h('h3');
  private readonly head = h('thead');
  private readonly body = h('tbody');
  private readonly scroller = h('div', { class: 'scroller' }, h('table', {}, this.head, this.body));
  private readonly place = h('span');
  private readonly back = button('‹', () => this.turn(-1), { 'aria-label': 'Previous page' });
  private readonly next = button('›', () => this.turn(1), { 'aria-label': 'Next page' });
  private readonly pager = h('nav', { class: 'pager' }, this.back, this.place, this.next);
  private readonly element: HTMLElement;

  constructor(
    private widget: WidgetOf<'table'>,
    private readonly actions: ListActions,
  ) {
    this.element = h('section', { class: 'table', 'data-key': widget.key });
  }

  update(widget: WidgetOf<'table'>): HTMLElement {
    const { label, columns, rows, buttons, page, pages } = widget;
    const kinds = columns.map((_, at) =>
      rows.length > 0 && rows.every(({ cells }) => FIGURE.test(cells[at])) ? 'figure' : '',
    );
    const headings = columns.map((name, at) => h('th', { scope: 'col', class: kinds[at] }, name));
    this.widget = widget;
    this.element.ariaLabel = this.heading.textContent = label;
    refill(this.head, [h('tr', {}, ...headings, buttons.length > 0 && h('td'))]);
    refill(
      this.body,
      rows.map((each) => tableRow(each, buttons, kinds, this.actions)),
    );
    this.place.textContent = `Page ${page + 1} of ${pages}`;
    this.back.disabled = page === 0;
    this.next.disabled = page === pages - 1;
    refill(this.element, [
      label !== '' && this.heading,
      this.scroller,
      rows.length === 0 && remark('Nothing'),
      pages > 1 && this.pager,
    ]);
    return this.element;
  }

  private turn(by: number): void {
    this.actions.turnPage(this.widget.key, this.widget.page + by);
  }
}
