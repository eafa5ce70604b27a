import type { Client, Item, Modal } from '../../client/index.ts';
import type { Choice } from '../choices.ts';
import { h, remark } from '../dom.ts';
import type { Hand } from '../hand.ts';
import type { Menu } from '../panels/menu.ts';
import { row } from '../panels/rows.ts';

export interface Desk {
  readonly me: Client;
  readonly hand: Hand;
  readonly menu: Menu;
}

/** The body of a window. */
export type Sheet = (desk: Desk, modal: Modal) => (HTMLElement | false | undefined)[];

/** A titled list. A click on an item does `choiceFor` it with all of it, and a stack's menu with some. */
export function shelf(
  { menu }: Desk,
  title: string,
  items: readonly Item[],
  choiceFor?: (item: Item) => Choice,
): HTMLElement {
  const rows = items.map((item) => {
    const choice = choiceFor?.(item);
    if (!choice) return row(item);
    const more = (at: Element): void =>
      menu.open([{ title: item.name, amount: item.amount, choices: [choice] }], at);
    return row(item, {
      verb: choice.label,
      click: () => choice.run(),
      more: item.amount > 1 ? more : undefined,
    });
  });
  return h(
    'section',
    { class: 'shelf', 'aria-label': title },
    h('h3', {}, title),
    ...rows,
    rows.length === 0 && remark('Nothing'),
  );
}
