import type { Client, WorldListing } from '../../client/index.ts';
import { button, h, refill, remark } from '../dom.ts';

const REFRESH_MS = 3000;

/** The list is asked for only while it is on the screen, since each answer costs the server a query. */
export function worldsPanel(me: Client): HTMLElement {
  const list = h('div');
  let isOnScreen = false;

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

  async function refresh(): Promise<void> {
    if (!isOnScreen || me.status !== 'playing') return;
    const { ok } = await me.listWorlds();
    if (ok) refill(list, me.worlds.map(worldRow));
  }

  const timer = setInterval(refresh, REFRESH_MS);
  me.on('ready', refresh);
  me.on('close', () => clearInterval(timer));
  new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting === true;
    void refresh();
  }).observe(list);

  return h(
    'div',
    {},
    h('h3', {}, 'Worlds'),
    list,
    remark('Your character goes with you, with all that it carries but one-of-a-kind things, which go home.'),
  );
}
