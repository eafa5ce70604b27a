import { button, h } from '../dom.ts';
import { icon } from '../panels/rows.ts';
import type { Sheet } from './parts.ts';

export const dialogueSheet: Sheet = ({ me, hand }, { thing, text, options, page }) => {
  const speaker = hand.find(thing);
  // With its page in it, an answer that reads like the last page's is a new button to the click guard.
  const answers = options.map((option, index) =>
    h(
      'button',
      { type: 'button', class: 'answer', 'data-page': page, onclick: () => me.choose(index) },
      h('kbd', {}, String(index + 1)),
      option,
    ),
  );
  return [
    h('div', { class: 'said', 'aria-live': 'polite' }, speaker && icon(speaker, 3), h('p', {}, text)),
    ...(answers.length > 0 ? answers : [button('Goodbye.', () => me.dismiss(), { class: 'answer' })]),
  ];
};
