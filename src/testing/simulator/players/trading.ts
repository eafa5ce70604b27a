import type { Deed, Errand } from './deed.ts';
import { offering, shed } from './handling.ts';
import type { Hands } from './hands.ts';

const TICKS_FOR_AN_ANSWER = 12;
const MOST_TURNS = 25;

function isTrading({ client }: Hands): boolean {
  return client.modal?.kind.startsWith('trade') === true;
}

function offerSomething(hands: Hands): Deed | undefined {
  const item = hands.any(hands.client.inventory());
  return item && hands.doTo('offer', item, { amount: hands.oneIn(10) ? 0 : hands.someOf(item) });
}

/** Mostly sees it through. Now and then it changes its offer late, or gets rid of what it offered. */
function* bargain(hands: Hands): Errand {
  for (let ticks = 0; ticks < TICKS_FOR_AN_ANSWER && !isTrading(hands); ticks++) yield;
  for (let offers = hands.random.below(4); offers > 0 && isTrading(hands); offers--)
    yield offerSomething(hands);

  for (let turns = 0; turns < MOST_TURNS && isTrading(hands); turns++) {
    const { kind, page, iAccepted } = hands.client.modal ?? {};
    const word = kind === 'trade-offer' ? 'accept' : 'confirm';
    if (hands.oneIn(25)) yield offerSomething(hands);
    else if (hands.oneIn(40)) yield* shed(hands);
    else yield iAccepted ? undefined : hands.do(word, { verb: 'accept', page }, word);
  }
  if (isTrading(hands)) yield hands.do('dismiss', { verb: 'dismiss' }, 'decline');
}

export function* invite(hands: Hands): Errand {
  const partner = hands.near(hands.seen().filter(offering('trade')));
  if (!partner || !(yield hands.doTo('trade', partner))?.ok) return;
  hands.crowd.invitations.set(partner.id, hands.client.self.id);
  yield* bargain(hands);
  hands.crowd.invitations.delete(partner.id);
}

export function* answerInvitation(hands: Hands): Errand {
  const { invitations } = hands.crowd;
  const { id } = hands.client.self;
  const partner = hands.seen().find((thing) => thing.id === invitations.get(id));
  invitations.delete(id);
  if (!partner) return;
  if (!isTrading(hands)) yield hands.doTo('trade', partner);
  yield* bargain(hands);
}
