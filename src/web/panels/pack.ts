import type { Item } from '../../client/index.ts';
import { h, refill, remark } from '../dom.ts';
import type { Interactions } from '../interactions.ts';
import { interactiveRow } from './rows.ts';

function hints(): HTMLElement {
  const forFingers = [
    ['Tap', 'Walk, take, talk or open'],
    ['Hold', 'All that can be done'],
  ];
  const forDesks = [
    ['Click', 'Walk, take, talk or open'],
    ['Right-click', 'All that can be done'],
    ['Arrows', 'Walk, or with Shift run'],
    ['E', 'Act on the nearest thing'],
    ['Enter', 'Type a command'],
  ];
  const pairs = matchMedia('(pointer: coarse)').matches ? forFingers : forDesks;
  return h('dl', { class: 'hints' }, ...pairs.flatMap(([key, use]) => [h('dt', {}, key), h('dd', {}, use)]));
}

/** Equipment and inventory. */
export function packPanel(interactions: Interactions): HTMLElement {
  const panel = h('div');
  const section = (title: string, items: readonly Item[], whenEmpty: string): HTMLElement[] => [
    h('h3', {}, title),
    ...(items.length > 0 ? items.map((item) => interactiveRow(interactions, item)) : [remark(whenEmpty)]),
  ];
  interactions.me.on('inventory', () => {
    const items = interactions.me.inventory();
    refill(panel, [
      ...section(
        'In use',
        items.filter(({ use }) => use),
        'You hold, wear and wield nothing.',
      ),
      ...section(
        'Carried',
        items.filter(({ use }) => !use),
        'Your pack is empty.',
      ),
    ]);
  });
  return h('div', { class: 'pack' }, panel, hints());
}
