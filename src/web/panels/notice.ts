import type { Client } from '../../client/index.ts';
import { h } from '../dom.ts';

/** Says why nothing is happening. */
export function notice(me: Client): HTMLElement {
  const element = h('div', { class: 'notice', role: 'status' });
  me.on('disconnect', ({ reason, text }) => {
    element.textContent = reason === 'hop' ? 'Going to another world…' : `${text} Reconnecting…`;
  });
  me.on('pause', (text) => {
    element.textContent = text;
  });
  me.on('unpause', () => element.replaceChildren());
  me.on('welcome', () => element.replaceChildren());
  return element;
}
