import { expect, test } from 'vitest';
import { namesOf, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const yard = () =>
  stage('CHEST CROWN PLUM SPOON BASKET', [
    thing('CHEST', 'Inventory:', 'Reset:'),
    thing('CROWN', 'Wearable: HEAD', 'Reset:', 'Veto: JUNK→Never! : DROP→Never!'),
    thing('PLUM', 'Reset: AFTER→1h SPAWN'),
    thing('SPOON'),
    thing('BASKET', 'Inventory: BUN', 'Reset: AFTER→1h SPAWN'),
    thing('BUN', 'Reset: AFTER→5s SPAWN'),
  ]);

test('unique things go home at logout despite use and vetoes, and copies inside them are kept', () => {
  const { game, ada } = yard();
  const bram = game.enter('Bram');
  succeeds(ada, 'get chest crown plum spoon', 'wear crown', 'put plum in chest', 'quit');
  game.pass(1);
  expect(namesOf(bram.things()).sort()).toEqual(['a basket', 'a chest', 'a crown']);
  expect(namesOf(game.enter('Ada').inventory()).sort()).toEqual(['a plum', 'a spoon']);
});

test('a player returns to where they left, with the same things nested and in use', () => {
  const { game, ada } = yard();
  succeeds(ada, 'get plum spoon basket', 'put spoon in basket', 'hold plum', 'east');
  const before = ada.inventory();
  succeeds(ada, 'quit');
  const again = game.enter('Ada');
  expect(again.location.name).toBe('Lane');
  expect(again.inventory()).toEqual(before);
});

test('a reset inside a kept container goes on with the time that it had left', () => {
  const { game, ada } = yard();
  succeeds(ada, 'get basket', 'take bun from basket');
  game.pass(1.8);
  succeeds(ada, 'quit');
  game.pass(60);
  const again = game.enter('Ada');
  expect(secondsUntil(game, () => again.carrying('bun') === 2)).toBe(3);
});

test("a guest's belongings fall where they stood", () => {
  const { game, ada } = yard();
  succeeds(game.enter('Gil', { guest: true }), 'get plum spoon', 'east', 'quit');
  succeeds(ada, 'east');
  expect(namesOf(ada.things()).sort()).toEqual(['a plum', 'a spoon']);
});
