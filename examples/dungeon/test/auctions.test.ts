import { contentsOf, findRow, junk, startTimer } from 'tickwright';
import { expect, test } from 'vitest';
import { dungeon, tableOf } from './dungeon.ts';

function swordForSale(price: number) {
  const game = dungeon();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  ada.does('use table');
  ada.does(ada.answer('sell', { values: { price }, row: ada.carried('sword')[0].id }));
  bram.does('use table');
  return { game, ada, bram };
}

test('a seller who is offline is paid at their next login', () => {
  const { game, ada, bram } = swordForSale(15);
  ada.does('quit');
  expect(tableOf(bram, 'lots')).toEqual([['1', 'a short sword', 'Ada', '15']]);
  bram.does(bram.answer('buy', { row: 1 }));
  expect([bram.carrying('sword'), bram.carrying('coins'), tableOf(bram, 'lots')]).toEqual([2, 10, []]);

  const back = game.enter('Ada');
  game.tick(2);
  expect([back.carrying('sword'), back.carrying('coins')]).toEqual([0, 40]);
  expect(back.lines).toContain('You have sold a short sword for 15 coins.');
});

test('a buyer who presses Buy while their search is still on its way gets the lot', () => {
  const { game, bram } = swordForSale(15);
  bram.answer('find', { values: { search: 'sword' } });
  bram.answer('buy', { row: 1 });
  game.tick(2);
  expect(bram.lines).toContain('You buy a short sword for 15 coins.');
});

test('of two buyers in one tick, one gets the sword and the other keeps their money', () => {
  const { game, bram } = swordForSale(15);
  const cleo = game.enter('Cleo');
  for (const buyer of [bram, cleo]) buyer.command('buyout 1');
  game.tick();
  const packs = [bram, cleo].map((buyer) => [buyer.carrying('sword'), buyer.carrying('coins')]);
  expect(packs.sort()).toEqual([
    [1, 25],
    [2, 10],
  ]);
});

test('a buyer who cannot pay gets nothing, and the seller can take the lot back free', () => {
  const { game, ada, bram } = swordForSale(100);
  expect(bram.does('buyout 1').ok).toBe(false);
  ada.does('buyout 1');
  game.tick(2);
  expect([ada, bram].map((each) => [each.carrying('sword'), each.carrying('coins')])).toEqual([
    [1, 25],
    [1, 25],
  ]);
});

test('a lot that nobody buys goes back to its seller', () => {
  const { game, ada } = swordForSale(100);
  const { Listing } = game.world.components;
  startTimer(game.world, findRow(game.world, Listing, 1), Listing.ends, 1000);
  game.pass(3);
  expect(ada.lines).toContain('The auction house returns a short sword.');
  expect(ada.carrying('sword')).toBe(1);
});

test('a seller has at most ten lots, and a guest has none', () => {
  const { game, ada } = swordForSale(1);
  const sellACoin = () => ada.does(ada.answer('sell', { row: ada.carried('coins')[0].id, amount: 1 }));
  expect(Array.from({ length: 10 }, sellACoin).map(({ ok }) => ok)).toEqual([...Array(9).fill(true), false]);
  expect(game.enter('Cleo', { guest: true }).does('auction sword 5').reason).toBe('guest');
});

test.each([1, 2])('a lot that ends %i ticks from a purchase is sold or returned, and never both', (ticks) => {
  const { game, ada, bram } = swordForSale(15);
  const { Listing } = game.world.components;
  startTimer(game.world, findRow(game.world, Listing, 1), Listing.ends, ticks * game.world.rules.tickMs);
  const isSold = bram.does('buyout 1').ok;
  game.pass(2);
  const packs = [ada, bram].flatMap((each) => [each.carrying('sword'), each.carrying('coins')]);
  expect(packs).toEqual(isSold ? [0, 40, 2, 10] : [1, 25, 1, 25]);
});

test('nobody pays for a lot whose goods a moderator has removed', () => {
  const { game, bram } = swordForSale(15);
  const { world } = game;
  junk(world, contentsOf(world, findRow(world, world.components.Listing, 1))[0]);
  expect([bram.does('buyout 1').reason, bram.carrying('coins')]).toEqual(['no-lot', 25]);
});
