import type { Client } from '../../client/index.ts';
import { button, h } from '../dom.ts';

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

/** Stays until it is dismissed, as the lines of the place where the player wakes soon push a death out of the log. */
export function deathNotice(me: Client): HTMLElement {
  const element = h('div', { class: 'notice', role: 'status' });
  me.on('death', ({ actor }) => {
    if (actor?.id !== me.self.id) return;
    element.replaceChildren(
      'You die. You wake with all your belongings.',
      button('OK', () => element.replaceChildren()),
    );
  });
  return element;
}
