import { expect, test } from 'vitest';
import { coins, refuses, stage, succeeds, thing } from '../support/stage.ts';

/** Each bag goes into the next, so the first is the innermost. */
function nest(game, ada, count) {
  const bags = Array.from({ length: count }, () => game.give(ada, 'BAG'));
  for (let index = 1; index < count; index++) succeeds(ada, ada.put(bags[index - 1], bags[index]));
  return bags;
}

const bag = thing('BAG', 'Inventory:');

test.each([0, 1, 2, 12])('a bag cannot go into what is %i deep inside it', (depth) => {
  const { game, ada } = stage('', [bag]);
  const bags = nest(game, ada, depth + 1);
  refuses(game, ada, ada.put(bags.at(-1), bags[0]), 'would-contain-itself');
});

test('things nest 64 deep and no deeper, from the inside or from the outside', () => {
  const { game, ada } = stage('', [bag]);
  const bags = nest(game, ada, 64);
  const extra = game.give(ada, 'BAG');
  expect(refuses(game, ada, ada.put(extra, bags[0]), 'too-deep')).toContain('64 deep at most');
  refuses(game, ada, ada.put(bags.at(-1), extra), 'too-deep');
});

test('a player carries things up to the limit, counting what is in bags but not units that merge', () => {
  const { game, ada } = stage(
    'BAG MUG COINS',
    [thing('BAG', 'Inventory: GEM'), thing('GEM'), thing('MUG'), coins()],
    { limits: { thingsCarried: 3 } },
  );
  succeeds(ada, 'get 1 coins', 'get mug');
  expect(refuses(game, ada, 'get bag', 'no-room')).toContain('more than 3 things');
  succeeds(ada, 'drop mug', 'get bag', 'get coins', 'take gem from bag', 'put gem in bag');
  refuses(game, ada, 'get mug', 'no-room');
  refuses(game, ada, 'put 1 coins in bag', 'no-room');
});

test('a thousand things are picked up and dropped in one command each', () => {
  const { game, ada } = stage('', [thing('MUG'), thing('JUG')]);
  for (let count = 0; count < 1000; count++) game.pile('MUG');
  succeeds(ada, 'get all mug');
  game.pile('JUG');
  expect(ada.does('get jug').reason).toBe('no-room');
  expect(ada.does('drop all mug').reason).toBe('no-room');
  expect([ada.carrying('mug'), ada.things().length]).toEqual([1, 1000]);
});

test('a full world refuses whatever would make a thing, and still lets things move', () => {
  const records = [thing('PLUM', 'Reset: AFTER→1s SPAWN'), coins(), thing('BANK', 'Bank:'), thing('MUG')];
  const { game, ada } = stage('PLUM COINS BANK', records, { limits: { entities: 9 } });
  succeeds(ada, 'get 1 coins');
  game.pile('MUG');
  for (const command of ['get plum', 'get 1 coins', 'open bank', 'put coins in bank']) {
    expect(refuses(game, ada, command, 'world-full')).toContain('no room for anything more');
  }
  succeeds(ada, 'get coins mug');
});

test('a command names things in 64 words at most', () => {
  const { game, ada } = stage('MUG', [thing('MUG')]);
  expect(refuses(game, ada, `get ${'mug '.repeat(65)}`, 'too-long')).toContain('64 words at most');
  succeeds(ada, `get ${'mug '.repeat(64)}`);
});
