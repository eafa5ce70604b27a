import type { Client, Thing } from '../../client/index.ts';
import { button, h } from '../dom.ts';

const MOST_SHOWN = 3;

/** A notice for each player who has asked to trade, until it is answered or they are out of sight. */
export function tradeRequests(me: Client): HTMLElement {
  const list = h('div', { class: 'requests', role: 'status' });
  const noticeOf = ({ id }: Thing): Element | null => list.querySelector(`[data-id="${id}"]`);
  const forget = (asker: Thing): void => noticeOf(asker)?.remove();

  function accept(asker: Thing): void {
    forget(asker);
    me.trade(asker);
  }

  me.on('tradeRequest', ({ actor }) => {
    if (!actor || noticeOf(actor)) return;
    list.append(
      h(
        'div',
        { class: 'notice', 'data-id': actor.id },
        `${actor.name} wants to trade.`,
        button('Trade', () => accept(actor), { class: 'primary' }),
        button('Not now', () => forget(actor)),
      ),
    );
    if (list.childElementCount > MOST_SHOWN) list.firstElementChild?.remove();
  });
  me.on('remove', forget);
  me.on('modal', (modal) => modal?.kind === 'trade-offer' && list.replaceChildren());
  return list;
}
