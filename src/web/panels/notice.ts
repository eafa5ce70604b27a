import type { Client } from '../../client/index.ts';
import { h } from '../dom.ts';

/** The server tells of a pause, and of its end, in these lines. */
const PAUSED = /^The world is paused\b/;
const RESUMED = 'The world is saved, and goes on.';

/** Says why nothing is happening. */
export function notice(me: Client): HTMLElement {
  const element = h('div', { class: 'notice', role: 'status' });
  me.on('disconnect', ({ reason, text }) => {
    element.textContent = reason === 'hop' ? 'Going to another world…' : `${text} Reconnecting…`;
  });
  me.on('line', (text) => {
    if (PAUSED.test(text)) element.textContent = text;
    if (text === RESUMED) element.replaceChildren();
  });
  me.on('welcome', () => element.replaceChildren());
  return element;
}
