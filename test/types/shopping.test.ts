import { expect, test } from 'vitest';
import { coins, refuses, stage, succeeds, thing } from '../support/stage.ts';

function bakery() {
  const records = [
    coins(),
    thing('LOAF', 'Price: 2', 'Amount: 2'),
    thing('BUN', 'Price: 1'),
    thing('SHELF', 'Inventory: BUN', 'Narrative:'),
    thing('MUG'),
  ];
  const yard = stage('LOAF SHELF MUG', records, { yard: ['Shop: CURRENCY→COINS'] });
  yard.game.give(yard.ada, 'COINS', 10);
  return yard;
}

test('a stack shows the price of one and of all', () => {
  const { ada } = bakery();
  for (const action of ['look', 'examine loaf'])
    expect(succeeds(ada, action)).toContain('2 coins each, or 4 coins in all.');
});

test("BUY picks up the shop's goods, from the floor or a shelf, and nothing else", () => {
  const { game, ada } = bakery();
  expect(succeeds(ada, 'buy 1 loaf')).toContain('That will be 2 coins,');
  expect(succeeds(ada, 'buy bun')).toContain('That will be 1 coin,');
  expect(refuses(game, ada, 'buy mug', 'not-found')).toBe('You see no "mug" for sale here.');
  succeeds(ada, 'east');
  expect(ada.carrying('coins')).toBe(7);
});

test('SELL pays what EXAMINE offers, and never merely drops', () => {
  const { game, ada } = bakery();
  succeeds(ada, 'get mug loaf');
  refuses(game, ada, 'sell loaf', 'unpaid');
  expect(refuses(game, ada, 'sell mug', 'no-sale')).toBe("The shop won't buy the mug.");
  succeeds(ada, 'east');
  expect(refuses(game, ada, 'sell loaf', 'no-sale')).toBe('There is no shop here.');
  expect(succeeds(ada, 'west', 'examine loaf')).toContain('The shop would pay 2 coins in all.');
  expect(succeeds(ada, 'sell loaf')).toBe('You sell a loaf (2) for 2 coins.');
});

test("a client knows the shop's terms while its player stands there, and nobody else's", () => {
  const { game, ada } = bakery();
  const terms = { currency: 'TEST:COINS', singular: 'coin', plural: 'coins', pays: 50 };
  expect(ada.self.components.Shopping).toEqual(terms);
  expect(game.enter('Bram').seen('Ada')[0].components.Shopping).toBeUndefined();
  succeeds(ada, 'east');
  expect(ada.self.components.Shopping).toBeUndefined();
  succeeds(ada, 'west');
  expect(ada.self.components.Shopping).toEqual(terms);
});
