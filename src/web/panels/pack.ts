import type { Item } from '../../client/index.ts';
import { h, refill, remark } from '../dom.ts';
import type { Hand } from '../hand.ts';
import { handyRow } from './rows.ts';

/** Equipment and inventory. */
export function packPanel(hand: Hand): HTMLElement {
  const panel = h('div');
  const section = (title: string, items: readonly Item[], whenEmpty: string): HTMLElement[] => [
    h('h3', {}, title),
    ...(items.length > 0 ? items.map((item) => handyRow(hand, item)) : [remark(whenEmpty)]),
  ];
  hand.me.on('inventory', () => {
    const items = hand.me.inventory();
    refill(panel, [
      ...section(
        'In use',
        items.filter(({ use }) => use),
        'You hold, wear and wield nothing.',
      ),
      ...section(
        'Carried',
        items.filter(({ use }) => !use),
        'Nothing. Click a thing on the ground to take it.',
      ),
    ]);
  });
  return panel;
}
