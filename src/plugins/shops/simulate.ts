import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

/** Chooses goods and offers something for sale, and then leaves, which is when the goods are paid for. */
function* goShopping(player: SimulatedPlayer): Steps {
  const goods = player.near(player.seen('get').filter(({ components }) => components.Unpaid));
  if (!goods) return;
  yield player.doTo('buy', goods, { amount: player.someOf(goods) ?? goods.amount });
  const item = player.any(player.carried());
  if (item && player.oneIn(2))
    yield player.doTo('sell', item, { amount: player.someOf(item) ?? item.amount });
  yield* player.play('travel');
}

export const simulate: Behaviour[] = [{ weight: 1, play: goShopping }];
