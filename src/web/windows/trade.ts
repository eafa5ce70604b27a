import type { Item } from '../../client/index.ts';
import { button, h } from '../dom.ts';
import { type Sheet, shelf } from './parts.ts';

export const tradeSheet: Sheet = (desk, { kind, title, page, mine, theirs, iAccepted, theyAccepted }) => {
  const { me } = desk;
  const isFinal = kind === 'trade-confirm';
  const offered = ({ id }: Item): number => me.modal?.mine.find((item) => item.id === id)?.amount ?? 0;
  const left = me
    .inventory()
    .map((item) => ({ ...item, amount: item.amount - offered(item) }))
    .filter(({ amount }) => amount > 0);
  const offer = (item: Item) => ({
    label: 'Offer',
    run: (amount = item.amount) => me.offer(item, offered(item) + amount),
  });
  const withdraw = (item: Item) => ({
    label: 'Withdraw',
    run: (amount = item.amount) => me.offer(item, Math.max(0, offered(item) - amount)),
  });

  const advice = isFinal
    ? 'Check both sides. This cannot be undone.'
    : 'Click a thing to offer it or take it back.';
  const state = iAccepted ? `Waiting for ${title}…` : theyAccepted ? `${title} has agreed.` : advice;
  return [
    !isFinal && shelf(desk, 'Your pack', left, offer),
    shelf(desk, 'You give', mine, isFinal ? undefined : withdraw),
    shelf(desk, 'You get', theirs),
    h(
      'footer',
      {},
      h('span', { role: 'status' }, state),
      button('Decline', () => me.dismiss()),
      // With its page in it, this is a new button to the click guard whenever an offer changes.
      button(isFinal ? 'Confirm' : 'Accept', () => me.accept(), {
        class: 'primary',
        'data-page': page,
        disabled: iAccepted,
      }),
    ),
  ];
};
