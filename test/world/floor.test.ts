import fc from 'fast-check';
import { setValues } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { claim, readPile } from '../../src/world/containment/transfer.ts';
import {
  amountsOf,
  coins,
  openGround,
  refuses,
  secondsUntil,
  stage,
  stateOf,
  succeeds,
  thing,
} from '../support/stage.ts';

const LARGEST = 2_147_483_647;

describe('piles', () => {
  test('equal stacks on a tile merge, which restarts the clean-up', () => {
    const { game, ada } = stage('', [coins('Cleanup: AFTER→3s')], { map: openGround(4) });
    game.give(ada, 'COINS');
    succeeds(ada, 'drop 3 coins');
    game.pass(2);
    succeeds(ada, 'drop 4 coins');
    expect(amountsOf(ada.seen('coins'))).toEqual([7]);
    expect(secondsUntil(game, () => !ada.sees('coins'))).toBe(3);
  });

  test('stacks on other tiles, at their origin or with other values stay apart, as do unstackables', () => {
    const { game, ada } = stage('COINS→0,0', [coins('Price: 1'), thing('MUG')], { map: openGround(4) });
    game.pile('COINS', { amount: 1, at: [1, 0] });
    const marked = game.pile('COINS', { amount: 2 });
    setValues(game.world, game.entityOf(marked), game.world.components.Price, { value: 9 });
    game.pile('MUG');
    game.give(ada, 'MUG');
    game.give(ada, 'COINS', 3);
    succeeds(ada, 'drop coins mug');
    expect(amountsOf(ada.seen('coins'))).toEqual([10, 1, 2, 3]);
    expect(ada.seen('mug')).toHaveLength(2);
  });

  test('a merge that would pass the largest stack makes a second pile', () => {
    const { game, ada } = stage('', [coins()]);
    game.pile('COINS', { amount: LARGEST - 1 });
    game.give(ada, 'COINS');
    succeeds(ada, 'drop 2 coins');
    expect(amountsOf(ada.seen('coins'))).toEqual([LARGEST - 1, 2]);
  });

  test.each([0, -1, 1.5, LARGEST + 1])('an amount of %d is refused', (amount) => {
    const { game, ada } = stage('COINS', [coins()]);
    refuses(game, ada, ada.get(ada.seen('coins')[0], amount), 'bad-amount');
    refuses(game, ada, `get ${amount} coins`, 'not-found');
  });

  test('a tile takes piles up to its limit, then only what merges', () => {
    const { game, ada } = stage('', [coins(), thing('MUG')], { limits: { pilesOnTile: 2 } });
    for (const ref of ['COINS', 'MUG', 'MUG']) game.give(ada, ref);
    succeeds(ada, 'drop 1 coins', 'drop mug');
    expect(refuses(game, ada, 'drop mug', 'no-room')).toContain('one spot holds 2 things');
    succeeds(ada, 'drop coins');
  });

  test.each([
    [1, 9],
    [3, 7],
  ])('with room for %i of ten coins, %i stay put', (room, left) => {
    const { game, ada } = stage('COINS', [coins()]);
    game.give(ada, 'COINS', LARGEST - room);
    succeeds(ada, 'get coins');
    expect(ada.carrying('coins')).toBe(LARGEST);
    expect(amountsOf(ada.seen('coins'))).toEqual([left]);
    refuses(game, ada, 'get coins', 'no-room');
  });

  test('a partial take lowers the pile in place, and a whole one removes it', () => {
    const { game, ada } = stage('COINS', [coins()]);
    const bram = game.enter('Bram');
    const [pile] = bram.seen('coins');
    const removed = [];
    bram.on('remove', ({ id }) => removed.push(id));
    succeeds(ada, 'get 3 coins');
    expect(bram.seen('coins')).toMatchObject([{ id: pile.id, amount: 7 }]);
    expect(removed).toEqual([]);
    succeeds(ada, 'get coins');
    expect(removed).toEqual([pile.id]);
  });

  test('the loser of a race is told that it is gone', () => {
    const { game, ada } = stage('COINS', [coins()]);
    const bram = game.enter('Bram');
    const [won, lost] = [ada, bram].map((taker) => taker.get(taker.seen('coins')[0]));
    game.tick();
    expect(won.reply.ok).toBe(true);
    expect(lost.reply).toMatchObject({ reason: 'too-late', lines: ["Too late - it's gone!"] });
    expect([ada.carrying('coins'), bram.carrying('coins')]).toEqual([10, 0]);
  });

  test('a request for a destroyed thing does not reach the thing that has its entity now', () => {
    const { game, ada } = stage('', [thing('MUG'), thing('GEM')]);
    const mug = game.give(ada, 'MUG');
    const entity = game.entityOf(mug);
    succeeds(ada, 'junk mug');
    expect(game.entityOf(game.give(ada, 'GEM'))).toBe(entity);
    refuses(game, ada, ada.junk(mug), 'not-carried');
    succeeds(ada, 'drop gem');
    refuses(game, ada, ada.get(mug), 'too-late');
    refuses(game, ada, ada.use(mug), 'gone');
    refuses(game, ada, ada.examine(mug), 'not-found');
  });
});

describe('claims', () => {
  function crowd(size) {
    const { game, ada } = stage('', [coins()]);
    const takers = Array.from({ length: size }, (_, index) => game.join(`Taker${index}`));
    game.tick();
    const read = (pile) => readPile(game.world, game.entityOf(pile));
    const take = (reading, taker, amount) => claim(game.core, reading, game.entityOf(taker), amount);
    return { game, ada, takers, read, take };
  }

  test('one whose amount is out of date, or whose pile is gone, touches nothing', () => {
    const {
      game,
      ada,
      takers: [bram],
      read,
      take,
    } = crowd(1);
    const pile = game.pile('COINS');
    for (const command of ['get 1 coins', 'get coins']) {
      const reading = read(pile);
      succeeds(ada, command);
      const before = stateOf(game);
      expect(take(reading, bram)).toMatchObject({ reason: 'too-late', text: "Too late - it's gone!" });
      expect(stateOf(game)).toEqual(before);
    }
  });

  test('of 32 who read a pile before any claims it, exactly one wins', () => {
    const { game, takers, read, take } = crowd(32);
    const reading = read(game.pile('COINS'));
    const reasons = takers.map((taker) => take(reading, taker).reason);
    game.tick();
    expect(reasons.filter((reason) => reason === 'too-late')).toHaveLength(31);
    expect(takers.map((taker) => taker.carrying('coins')).filter(Boolean)).toEqual([10]);
  });

  test('however 20 partial takers interleave their reads and claims, the units add up', () => {
    const { game, ada, takers, read, take } = crowd(20);
    const turns = fc.shuffledSubarray([...takers.keys(), ...takers.keys()], { minLength: 40 });
    const units = () =>
      [...ada.seen('coins'), ...takers.flatMap((taker) => taker.carried('coins'))].reduce(
        (sum, { amount }) => sum + amount,
        0,
      );
    const property = fc.property(turns, fc.integer({ min: 1, max: 40 }), (order, each) => {
      const before = units();
      const pile = game.pile('COINS', { amount: 50 });
      const readings = new Map();
      for (const turn of order) {
        if (readings.has(turn)) take(readings.get(turn), takers[turn], each);
        else readings.set(turn, read(pile));
      }
      game.tick();
      expect(units()).toBe(before + 50);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('an old one cannot take an equal pile, or the same thing dropped again', () => {
    const {
      game,
      ada,
      takers: [bram],
      read,
      take,
    } = crowd(1);
    const reading = read(game.pile('COINS'));
    succeeds(ada, 'get coins', 'drop coins');
    expect(take(reading, bram).reason).toBe('too-late');
    succeeds(ada, 'get coins', 'junk coins');
    game.pile('COINS');
    expect(take(reading, bram).reason).toBe('too-late');
  });
});
