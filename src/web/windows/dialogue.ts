import { button, h } from '../dom.ts';
import { icon } from '../panels/rows.ts';
import type { Sheet } from './parts.ts';

export const dialogueSheet: Sheet = ({ me, hand }, { thing, text, options }) => {
  const speaker = hand.find(thing);
  const answers = options.map((option, index) =>
    h(
      'button',
      { type: 'button', class: 'answer', onclick: () => me.choose(index) },
      h('kbd', {}, String(index + 1)),
      option,
    ),
  );
  return [
    h('div', { class: 'said', 'aria-live': 'polite' }, speaker && icon(speaker, 3), h('p', {}, text)),
    ...(answers.length > 0 ? answers : [button('Goodbye.', () => me.dismiss(), { class: 'answer' })]),
  ];
};
