import { expect } from 'vitest';
import { type PlaceOptions, room } from '../player/places.ts';

const RECORDS = [
  'Ref: MEDAL\nName: a medal\nAliases: MEDAL\nVeto: TRADE→It is yours alone.',
  'Ref: KEY\nName: a key\nAliases: KEY',
  'Ref: CASKET\nName: a casket\nAliases: CASKET\nInventory: BALL\nLock: KEY→KEY',
];

/** Ada has ten coins, and Bram a ball. */
export function traders({ place = room, ...options }: PlaceOptions & { place?: typeof room } = {}) {
  const game = place({ records: RECORDS, ...options });
  const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
  const [coins, ball] = [game.give(ada, 'coins', 10), game.give(bram, 'ball')];
  game.tick();
  return { game, ada, bram, coins, ball };
}

/** Four coins are on offer for the ball. */
export function onOfferScreen(options: Parameters<typeof traders>[0] = {}) {
  const trade = traders(options);
  const { ada, bram, coins, ball } = trade;
  ada.does(ada.trade(bram.self));
  bram.does(bram.trade(ada.self));
  ada.does(ada.offer(coins, 4));
  bram.does(bram.offer(ball));
  return trade;
}

export function onConfirmScreen(options: Parameters<typeof traders>[0] = {}) {
  const trade = onOfferScreen(options);
  for (const player of [trade.ada, trade.bram]) player.does(player.accept());
  expect(trade.ada.modal?.kind).toBe('trade-confirm');
  return trade;
}

export const goodsOf = (...players) => players.map((each) => [each.carrying('coins'), each.carrying('ball')]);
export const UNSWAPPED = [
  [10, 0],
  [0, 1],
];
export const SWAPPED = [
  [6, 1],
  [4, 0],
];
