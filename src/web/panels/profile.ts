import type { Client } from '../../client/index.ts';
import { button, h, refill } from '../dom.ts';
import { icon } from './rows.ts';

/** Who the player is, how they are, and the way out. */
export function profile(me: Client): HTMLElement {
  const element = h('header', { class: 'profile' });
  const logOut = button('Log out', () => me.logout());
  me.on('tick', () => {
    const { self } = me;
    const { Health } = self.components;
    const health =
      Health &&
      h(
        'div',
        { class: 'health' },
        h('progress', { 'aria-label': 'Health', value: Number(Health.current), max: Number(Health.maximum) }),
        `${Health.current} / ${Health.maximum}`,
      );
    refill(element, [icon(self), h('div', { class: 'who' }, h('strong', {}, self.name), health), logOut]);
  });
  return element;
}
