import { become, consume, contentsOf, done, exchange } from 'tickwright';
import { expect, test } from 'vitest';
import { all, errorLog, refuses, stage, succeeds, thing } from '../support/stage.ts';

const BAKING = { take: { WHEAT: 3, EGG: 2 }, give: { BREAD: 2 } };

function bakery(apply, options) {
  const records = [
    thing('OVEN', 'Narrative:'),
    thing('WHEAT', 'Amount: 5'),
    thing('CHAFF', 'Amount: 1'),
    thing('EGG', 'Reset: AFTER→1h'),
    thing('SACK', 'Inventory: EGG'),
    thing('BOX', 'Inventory: EGG', 'Lock: KEY→OVEN'),
    thing('BREAD'),
  ];
  const yard = stage('OVEN WHEAT EGG SACK BOX', records, {
    game: { hooks: { archetypes: { OVEN: { apply } } } },
    ...options,
  });
  succeeds(yard.ada, 'get wheat egg box', 'hold egg');
  return { ...yard, counts: () => ['wheat', 'egg', 'bread'].map((ref) => yard.ada.carrying(ref)) };
}

test('an exchange takes from hands and bags and gives, or with too little in reach does nothing', () => {
  const { game, ada, counts } = bakery((context) => context.exchange(BAKING));
  refuses(game, ada, 'use oven', 'not-enough');
  succeeds(ada, 'get sack', 'use oven');
  expect(counts()).toEqual([2, 0, 2]);
});

test('with no room for what it gives, it takes nothing', () => {
  const { game, ada } = bakery((context) => context.exchange({ ...BAKING, give: { BREAD: 2_000_000_000 } }), {
    limits: { thingsCarried: 8 },
  });
  succeeds(ada, 'get sack');
  refuses(game, ada, 'use oven', 'no-room');
});

test('a handler that throws halfway loses nothing, and the tick goes on', () => {
  const { names, onError } = errorLog();
  const { game, ada } = bakery(
    (context) => {
      context.exchange(BAKING);
      context.exchange({ take: { BREAD: 1, WHEAT: 2 }, give: { WHEAT: 1 } });
      throw new Error('The oven exploded.');
    },
    { onError },
  );
  succeeds(ada, 'get sack');
  const look = game.enter('Bram').look();
  refuses(game, ada, 'use oven', 'error');
  expect([names, look.reply.ok]).toEqual([['OVEN.apply'], true]);
});

test.each([
  ['used up', (world, stack) => consume(world, stack, 2)],
  ['changed', (world, stack) => become(world, stack, 'CHAFF')],
])('units come back even if the rest of their stack was %s before the throw', (_how, spoil) => {
  const { ada } = bakery((context, _oven, actor) => {
    context.exchange({ take: { WHEAT: 3 } });
    spoil(context.world, contentsOf(context.world, actor)[0]);
    throw new Error('Oops');
  }, errorLog());
  ada.does('use oven');
  expect(ada.carrying('wheat')).toBe(3);
});

test('a unique thing that is used up goes home, and outside a handler an exchange is final at once', () => {
  const { game, ada } = bakery(() => done);
  expect(exchange(game.world, game.entityOf(ada), { take: { EGG: 1 } })).toBe(done);
  game.tick();
  expect([ada.carrying('egg'), all(game, 'EGG').length]).toEqual([0, 3]);
});

test.each([{ WHEAT: -1 }, { WHEAT: 1.5 }, { YARD: 1 }, { NOTHING: 1 }])(
  'giving %j is an error before anything is taken',
  (give) => {
    const { game, ada } = bakery((context) => context.exchange({ take: { WHEAT: 1 }, give }), errorLog());
    refuses(game, ada, 'use oven', 'error');
  },
);
