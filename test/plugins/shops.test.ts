import { hurt, objectTypes } from 'tickwright';
import { describe, expect, test } from 'vitest';
import {
  amountsOf,
  coins,
  errorLog,
  namesOf,
  npc,
  refuses,
  stage,
  succeeds,
  thing,
} from '../support/stage.ts';

const GOODS = [
  coins(),
  thing('HAT', 'Price: 6', 'Wearable: HEAD', 'Reset: AFTER→1s SPAWN'),
  thing('NAIL', 'Price: 2', 'Amount: 5'),
  thing('SACK', 'Inventory:'),
  thing('MAT', 'Type: MAT', 'Narrative:'),
];

function shop(here, money, records = [], options = {}) {
  const yard = stage(here, [...GOODS, ...records], { yard: ['Shop: CURRENCY→COINS'], ...options });
  yard.game.give(yard.ada, 'COINS', money);
  return yard;
}

const unpaid = (items) => items.map(({ components }) => 'Unpaid' in components);

describe("a shop's goods", () => {
  test('are quoted when picked up, stay unpaid and apart from paid ones, and are dropped for nothing', () => {
    const { game, ada } = shop('NAIL', 1);
    game.give(ada, 'NAIL', 1);
    expect(succeeds(ada, 'get 3 nail')).toContain('6 coins');
    expect(unpaid(ada.carried('nail'))).toEqual([false, true]);
    succeeds(ada, 'drop last nail', 'east');
    expect([ada.carrying('coins'), ada.carrying('nail')]).toEqual([1, 1]);
  });

  test.each(['base', ...Object.keys(objectTypes)])('of type %s cannot be used', (type) => {
    const fields = ['Price: 1', 'Writing: Hm.', 'Wearable: HEAD', 'Wieldable: HAND'];
    const { game, ada } = shop('WARE', 9, [
      thing('WARE', ...(type === 'base' ? ['Price: 1'] : [`Type: ${type}`, ...fields])),
    ]);
    refuses(game, ada, 'use ware', 'unpaid');
    succeeds(ada, 'get ware');
    for (const verb of ['use', 'hold', 'junk']) refuses(game, ada, `${verb} ware`, 'unpaid');
  });

  test('cannot be junked in a bag, or put in a bank', () => {
    const { game, ada } = shop('HAT SACK BANK', 1, [thing('BANK', 'Bank:', 'Narrative:')]);
    succeeds(ada, 'get hat sack', 'put hat in sack');
    for (const command of ['junk sack', 'put sack in bank']) refuses(game, ada, command, 'unpaid');
  });

  test('are paid for at an exit, merge with their like, and are for sale again when they return', () => {
    const { game, ada } = shop('HAT NAIL', 11);
    game.give(ada, 'NAIL', 1);
    succeeds(ada, 'get hat 2 nail', 'east', 'wear hat', 'west');
    expect([ada.carrying('coins'), ...amountsOf(ada.carried('nail'))]).toEqual([1, 3]);
    game.pass(1);
    expect(unpaid(ada.seen('hat'))).toEqual([true]);
  });

  test('leave by neither an exit, a teleporter nor death without being paid for', () => {
    const { game, ada } = shop('HAT ORB', 5, [thing('ORB', 'Teleporter: TO→LANE')]);
    succeeds(ada, 'get hat');
    for (const command of ['east', 'use orb']) refuses(game, ada, command, 'cannot-afford');
    hurt(game.world, game.entityOf(ada), 99);
    game.tick();
    expect(namesOf(ada.inventory())).toEqual(['some coins']);
  });

  test('that grow back in an unpaid basket are unpaid', () => {
    const { game, ada } = shop('BASKET', 1, [
      thing('BASKET', 'Price: 9', 'Inventory: HAT', 'Reset: AFTER→1h SPAWN'),
    ]);
    succeeds(ada, 'get basket', 'take hat from basket');
    game.pass(1);
    expect(unpaid(ada.carried('hat'))).toEqual([true, true]);
  });

  test("stay paid for when a game's hook throws after the till", () => {
    const { names, onError } = errorLog();
    const leave = (context) => {
      context.fallback();
      throw new Error('Oops');
    };
    const { ada } = shop('HAT', 10, [], { onError, game: { hooks: { types: { shop: { leave } } } } });
    succeeds(ada, 'get hat');
    ada.does('east');
    expect(names).toEqual(['shop.leave']);
    expect([ada.carrying('coins'), ...unpaid(ada.carried('hat'))]).toEqual([4, false]);
  });
});

describe('selling', () => {
  test('a shop that a write to Thing.amount has misled pays for no unit that is not there', () => {
    const { game, ada } = shop('', 1, [], errorLog());
    const nails = game.entityOf(game.give(ada, 'NAIL', 5));
    game.tick();
    game.world.components.Thing.amount[nails] = 1000;
    expect(ada.does('sell all nail').ok).toBe(false);
    expect([ada.carrying('coins'), ada.carrying('nail')]).toEqual([1, 5]);
  });

  test("dropping one's own goods sells them at the shop's rate, and they are then for sale", () => {
    const { game, ada } = shop('', 1);
    game.give(ada, 'NAIL', 5);
    expect(succeeds(ada, 'drop 3 nail')).toBe('You sell a nail (3) for 3 coins.');
    expect([ada.carrying('coins'), ada.carrying('nail')]).toEqual([4, 2]);
    expect(unpaid(ada.seen('nail'))).toEqual([true]);
  });

  test('is refused for a full container, or with no room for the money', () => {
    const { game, ada } = shop('', 2_147_483_647, [thing('CASE', 'Price: 4', 'Inventory: SACK')]);
    for (const ref of ['CASE', 'NAIL']) game.give(ada, ref);
    refuses(game, ada, 'drop case', 'not-empty');
    for (const command of ['drop nail', 'drop 2 nail']) refuses(game, ada, command, 'no-room');
  });
});

describe('the mat', () => {
  const map = ['......'];

  test.each([
    [16, 5, 0],
    [15, 2, 15],
  ])('of a shopper with %i coins and goods in a bag leaves them at %i with %i', (money, x, left) => {
    const { ada } = shop('HAT→0,0 NAIL→0,0 SACK→0,0 MAT→3,0', money, [], { map });
    succeeds(ada, 'get hat nail sack', 'put hat in sack');
    ada.does('run 5 0');
    expect([ada.location.x, ada.carrying('coins')]).toEqual([x, left]);
    expect(unpaid(ada.carried('hat'))).toEqual([left > 0]);
  });

  test("makes an NPC's unpaid goods fall in the shop", () => {
    const { game, ada } = shop(
      'NAIL→2,0 THIEF→2,0 MAT→3,0',
      1,
      [npc('THIEF', 'Action: AFTER→1s', 'OnAction: GET NAIL : GET NAIL : GET NAIL : GET NAIL : EAST')],
      { map },
    );
    game.tickUntil(() => ada.seen('thief')[0].x === 3);
    expect(ada.lines).toContain('The thief gets a nail (5).');
    expect(unpaid(ada.seen('nail'))).toEqual([true]);
  });
});
