import type { Client, WorldListing } from '../../client/index.ts';
import { button, h, refill, remark } from '../dom.ts';

/** The list is as fresh as the corner's last measure of latency, which asks for it. */
export function worldsPanel(me: Client): HTMLElement {
  const list = h('div');

  function worldRow({ name, players }: WorldListing): HTMLElement {
    const isHere = name === me.session.world;
    const count = h('span', { class: 'tag' }, `${players} playing`);
    return h(
      'div',
      { class: 'row' },
      h(
        'div',
        { class: 'face' },
        h('span', { class: isHere ? 'dot online' : 'dot' }),
        h('span', { class: 'name' }, name),
        count,
      ),
      button(isHere ? 'Here' : 'Hop', () => me.hop(name), {
        disabled: isHere,
        'aria-label': isHere ? undefined : `Hop to ${name}`,
      }),
    );
  }

  me.on('reply', () => me.status === 'playing' && refill(list, me.worlds.map(worldRow)));
  return h(
    'div',
    {},
    h('h3', {}, 'Worlds'),
    list,
    remark('Your character goes with you, with all that it carries but one-of-a-kind things, which go home.'),
  );
}
