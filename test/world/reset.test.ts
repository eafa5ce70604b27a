import { describe, expect, test } from 'vitest';
import {
  all,
  amountsOf,
  coins,
  namesOf,
  npc,
  secondsUntil,
  stage,
  succeeds,
  thing,
} from '../support/stage.ts';

const holds = (ada, container) => succeeds(ada, `examine ${container}`).split('\n').at(-1);

describe('a reset', () => {
  test.each(['Reset: AFTER→1s', 'Reset:'])(
    'with "%s" starts on junking, not carrying, and ends at the origin',
    (reset) => {
      const { game, ada } = stage('MUG', [thing('MUG', reset)]);
      const bram = game.enter('Bram');
      succeeds(ada, 'get mug', 'east');
      game.pass(5);
      expect(bram.sees('mug')).toBe(false);
      succeeds(ada, 'junk mug');
      expect(secondsUntil(game, () => bram.sees('mug'))).toBe(1);
      expect(ada.sees('mug')).toBe(false);
    },
  );

  test('adds some of its jitter each time', () => {
    const { game, ada } = stage('MUG', [thing('MUG', 'Reset: AFTER→1s JITTER→2s')]);
    const delays = Array.from({ length: 12 }, () => {
      succeeds(ada, 'get mug', 'junk mug');
      return secondsUntil(game, () => ada.sees('mug'));
    });
    expect(delays.every((delay) => delay >= 1 && delay <= 3)).toBe(true);
    expect(new Set(delays).size).toBeGreaterThan(2);
  });

  test('never comes for a thing without one', () => {
    const { game, ada } = stage('SPOON', [thing('SPOON')]);
    succeeds(ada, 'get spoon', 'junk spoon');
    expect(all(game, 'SPOON')).toEqual([]);
  });

  test('returns each thing in a junked container to its own origin on its own timer', () => {
    const { game, ada } = stage(
      'MUG',
      [thing('MUG', 'Reset: AFTER→3s'), thing('TIN', 'Inventory:', 'Reset: AFTER→1s')],
      { lane: ['Inventory: TIN'] },
    );
    const bram = game.enter('Bram');
    succeeds(ada, 'get mug', 'east', 'get tin', 'put mug in tin', 'junk tin');
    expect(secondsUntil(game, () => ada.sees('tin'))).toBe(1);
    expect(secondsUntil(game, () => bram.sees('mug'))).toBe(2);
    expect(holds(ada, 'tin')).toBe('It is empty.');
  });

  test.each([
    [['OnReset: Pop!'], ['Pop!']],
    [['Messages: OnReset→Pop! : OnCleanup→Poof!'], ['Pop!']],
    [[], ['A mug appears.']],
    [['OnReset:'], []],
  ])('with %j tells the room %j, every time', (fields, heard) => {
    const { game, ada } = stage('MUG', [thing('MUG', 'Reset:', ...fields)]);
    for (let round = 0; round < 2; round++) {
      succeeds(ada, 'get mug', 'junk mug');
      ada.hears();
      game.pass(1);
      expect(ada.hears()).toEqual(heard);
    }
  });
});

describe('a reset into a container', () => {
  const crate = (...bolt) =>
    stage('CRATE', [thing('CRATE', 'Inventory: BOLT', 'Reset: AFTER→9s'), thing('BOLT', 'Reset:', ...bolt)]);
  const heardAfter = ({ game, ada }, ...actions) => {
    succeeds(ada, 'take bolt from crate', ...actions);
    ada.hears();
    game.pass(1);
    return ada.hears();
  };

  test('of a spawner follows the container, and tells its carrier', () => {
    const yard = stage('CRATE', [
      thing('CRATE', 'Inventory: BOLT'),
      thing('BOLT', 'Reset: SPAWN', 'OnReset: Clink.'),
    ]);
    expect(heardAfter(yard, 'get crate', 'east')).toEqual(['Clink.']);
    expect(namesOf(yard.ada.carried('crate')[0].contents)).toEqual(['a bolt']);
  });

  test("tells the container's room only a message of its own, and only while that is in play", () => {
    expect(heardAfter(crate('OnReset: Clink.'), 'junk bolt')).toEqual(['Clink.']);
    expect(heardAfter(crate(), 'junk bolt')).toEqual([]);
    expect(heardAfter(crate('OnReset: Clink.'), 'get crate', 'junk crate bolt')).toEqual([]);
  });
});

describe('waiting', () => {
  const junked = (crateReset, ...nut) => {
    const yard = stage('CRATE', [
      thing('CRATE', 'Inventory: NUT', `Reset: ${crateReset}`),
      thing('NUT', ...nut),
    ]);
    succeeds(yard.ada, 'get crate', 'junk crate');
    return { ...yard, seconds: secondsUntil(yard.game, () => yard.ada.sees('crate')) };
  };

  test('without WAIT a container returns empty, and its contents later', () => {
    const { game, ada, seconds } = junked('AFTER→1s', 'Reset: AFTER→3s');
    expect(seconds).toBe(1);
    succeeds(ada, 'open crate');
    expect(secondsUntil(game, () => ada.modal.contents.length === 1)).toBe(1.8);
  });

  test('without WAIT the return of its contents does not put it off', () => {
    expect(junked('AFTER→3s', 'Reset: AFTER→1s').seconds).toBe(3);
  });

  test.each([
    [1, 3, 4],
    [3, 1, 4],
    [2, 2, 4],
  ])('with WAIT a %i s crate of a %i s nut returns full at %i s', (crate, nut, total) => {
    const { ada, seconds } = junked(`AFTER→${crate}s WAIT`, `Reset: AFTER→${nut}s`);
    expect(seconds).toBe(total);
    expect(holds(ada, 'crate')).toBe('It holds a nut.');
  });

  test('nothing waits for what cannot return', () => {
    expect(junked('AFTER→1s WAIT').seconds).toBe(1);
  });

  test('nothing waits for what someone carries', () => {
    const { game, ada } = stage('PAIL', [
      thing('PAIL', 'Inventory: NUT', 'Reset: AFTER→1s WAIT'),
      thing('NUT', 'Reset: AFTER→3s'),
    ]);
    succeeds(ada, 'take nut from pail', 'get pail', 'junk pail');
    expect(secondsUntil(game, () => ada.sees('pail'))).toBe(1);
    expect(holds(ada, 'pail')).toBe('It is empty.');
  });

  test('a chain of waits returns in its order', () => {
    const { game, ada } = stage('LOCK KEY SMITH', [
      thing('LOCK', 'Reset: AFTER→1s WAIT→KEY'),
      thing('KEY', 'Reset: AFTER→1s WAIT→SMITH'),
      thing('SMITH', 'Reset: AFTER→4s'),
    ]);
    succeeds(ada, 'get lock key smith', 'junk lock key smith');
    ada.hears();
    expect(secondsUntil(game, () => ada.things().length > 0)).toBe(4);
    game.pass(1);
    expect(ada.hears()).toEqual(['A smith appears.', 'A key appears.', 'A lock appears.']);
  });

  test('a loop of waits is an error at load', () => {
    const records = [thing('HEN', 'Reset: AFTER→1s WAIT→EGG'), thing('EGG', 'Reset: AFTER→1s WAIT→HEN')];
    expect(() => stage('HEN EGG', records)).toThrow(/HEN/);
  });

  test('a script brings back what it names at once', () => {
    const { game, ada } = stage('MUG JUG BELL', [
      thing('MUG', 'Reset: AFTER→1h'),
      thing('JUG', 'Reset: AFTER→1h'),
      thing('BELL', 'Action: AFTER→2s', 'OnAction: $RESET MUG'),
    ]);
    succeeds(ada, 'get mug jug', 'junk mug jug');
    game.pass(2);
    expect([ada.sees('mug'), ada.sees('jug')]).toEqual([true, false]);
  });
});

describe('a spawner', () => {
  const spawn = 'Reset: AFTER→1s SPAWN';

  test('yields a copy to GET and to TAKE, is gone for its delay, and lets copies pile up', () => {
    const { game, ada } = stage('PLUM BOWL', [thing('PLUM', spawn), thing('BOWL', 'Inventory: PLUM')]);
    succeeds(ada, 'take plum from bowl', 'get plum');
    expect(secondsUntil(game, () => ada.sees('plum'))).toBe(1);
    succeeds(ada, 'take plum from bowl', 'get plum');
    expect(ada.carrying('plum')).toBe(4);
  });

  test('gives copies that spawn nothing, and are gone for good once junked or cleaned up', () => {
    const { game, ada } = stage('PLUM', [thing('PLUM', spawn, 'Cleanup: AFTER→5s')]);
    succeeds(ada, 'get plum', 'east', 'drop plum', 'get plum');
    game.pass(2);
    expect(ada.sees('plum')).toBe(false);
    succeeds(ada, 'junk plum', 'west', 'get plum', 'drop plum');
    game.pass(9);
    expect(all(game, 'PLUM')).toHaveLength(1);
  });

  const basket = () =>
    stage('BASKET MUG', [
      thing('BASKET', spawn, 'Inventory: BUN RING'),
      thing('BUN', spawn),
      thing('RING', 'Reset:'),
      thing('MUG'),
    ]);

  test('hands over its unique contents and what players put in, and keeps only its spawners', () => {
    const { game, ada } = basket();
    succeeds(ada, 'get mug', 'put mug in basket', 'get basket');
    expect(namesOf(ada.carried('basket')[0].contents)).toEqual(['a bun', 'a ring', 'a mug']);
    game.pass(1);
    expect(holds(ada, 'basket')).toBe('It holds a bun.');
  });

  test('inside a copy grows again there, while a unique thing returns to the original', () => {
    const { game, ada } = basket();
    succeeds(ada, 'get basket', 'take bun ring from basket', 'junk ring');
    game.pass(1);
    expect(namesOf(ada.carried('basket')[0].contents)).toEqual(['a bun']);
    expect(ada.carrying('bun')).toBe(2);
    expect(holds(ada, 'basket')).toBe('It holds a bun and a ring.');
  });

  test('with WAIT returns only after what was taken from it, which its copy grows too', () => {
    const { game, ada } = stage('HAMPER', [
      thing('HAMPER', `${spawn} WAIT`, 'Inventory: BUN'),
      thing('BUN', 'Reset: AFTER→3s SPAWN'),
    ]);
    succeeds(ada, 'take bun from hamper', 'get hamper');
    expect(secondsUntil(game, () => ada.sees('hamper'))).toBe(3.8);
    expect(holds(ada, 'hamper')).toBe('It holds a bun.');
    expect(ada.carrying('bun')).toBe(2);
  });

  test('that is a creature can be picked up again and again', () => {
    const { game, ada } = stage('DUCK', [npc('DUCK', spawn, 'Holdable: HAND')]);
    succeeds(ada, 'get duck');
    game.pass(1);
    succeeds(ada, 'get duck');
    expect(ada.carrying('duck')).toBe(2);
  });
});

describe('a stack with a Reset', () => {
  test('refills after its delay, which later takings do not put off', () => {
    const { game, ada } = stage('COINS', [coins('Reset: AFTER→2s')]);
    succeeds(ada, 'get 3 coins', 'get 3 coins');
    expect(amountsOf(ada.seen('coins'))).toEqual([4]);
    expect(secondsUntil(game, () => ada.seen('coins')[0].amount === 10)).toBe(1.8);
  });

  test('returns when it is all taken, and its units belong nowhere', () => {
    const { game, ada } = stage('COINS', [coins('Reset: AFTER→2s')]);
    succeeds(ada, 'get coins');
    expect(secondsUntil(game, () => ada.sees('coins'))).toBe(2);
    succeeds(ada, 'junk coins');
    game.pass(5);
    expect(amountsOf(ada.seen('coins'))).toEqual([10]);
    expect(all(game, 'COINS')).toHaveLength(1);
  });
});
