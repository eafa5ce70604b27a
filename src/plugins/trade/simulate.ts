import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

const TICKS_FOR_AN_ANSWER = 12;
const MOST_TURNS = 25;

function isTrading({ window }: SimulatedPlayer): boolean {
  return window?.kind.startsWith('trade') === true;
}

function* offerSomething(player: SimulatedPlayer): Steps {
  const item = player.any(player.carried());
  yield item && player.doTo('offer', item, { amount: player.oneIn(10) ? 0 : player.someOf(item) });
}

/** Mostly completes the trade. Now and then the player changes the offer late, or gets rid of what was offered. */
function* bargain(player: SimulatedPlayer): Steps {
  for (let ticks = 0; ticks < TICKS_FOR_AN_ANSWER && !isTrading(player); ticks++) yield;
  for (let offers = player.random.below(4); offers > 0 && isTrading(player); offers--)
    yield* offerSomething(player);

  for (let turns = 0; turns < MOST_TURNS && isTrading(player); turns++) {
    if (player.oneIn(25)) yield* offerSomething(player);
    else if (player.oneIn(40)) yield* player.play('discard');
    else if (player.window?.iAccepted) yield;
    else yield player.accept(player.window?.kind === 'trade-offer' ? 'accept' : 'confirm');
  }
  if (isTrading(player)) yield player.dismiss();
}

function* answerInvitation(player: SimulatedPlayer, askerId: number): Steps {
  const asker = player.seen().find(({ id }) => id === askerId);
  if (!asker) return;
  if (!isTrading(player)) yield player.doTo('trade', asker);
  yield* bargain(player);
}

function* invite(player: SimulatedPlayer): Steps {
  const partner = player.near(player.seen('trade'));
  if (!partner || !(yield player.doTo('trade', partner))?.ok) return;
  const { id } = player.self;
  player.prompt(partner, (asked) => answerInvitation(asked, id));
  yield* bargain(player);
}

export const simulate: Behaviour[] = [{ weight: 1, play: invite }];
