import { expect, test } from 'vitest';
import { all, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const yard = (...mug) =>
  stage('MUG CRATE TIN', [
    thing('MUG', 'Cleanup: AFTER→2s', ...mug),
    thing('CRATE', 'Inventory:'),
    thing('TIN', 'Inventory:', 'Cleanup: AFTER→5s'),
  ]);

test('a thing stays where it loaded, is junked once dropped, and starts its reset then', () => {
  const { game, ada } = yard('Reset: AFTER→3s');
  game.pass(10);
  succeeds(ada, 'get mug crate', 'drop mug crate');
  expect(secondsUntil(game, () => !ada.sees('mug'))).toBe(2);
  expect(secondsUntil(game, () => ada.sees('mug'))).toBe(3);
  game.pass(60);
  expect([ada.sees('mug'), ada.sees('crate')]).toEqual([true, true]);
});

test('picking it up cancels the clean-up, and the next drop starts the full delay', () => {
  const { game, ada } = yard();
  succeeds(ada, 'get mug', 'drop mug');
  game.pass(1);
  succeeds(ada, 'get mug');
  game.pass(5);
  succeeds(ada, 'drop mug');
  expect(secondsUntil(game, () => !ada.sees('mug'))).toBe(2);
});

test.each([
  [['OnCleanup: Poof!'], ['Poof!']],
  [['Messages: OnCleanup→Poof!'], ['Poof!']],
  [['Veto: JUNK→Never!'], ['The mug is tidied away.']],
  [['OnCleanup:'], []],
])('a clean-up with %j happens, and tells the room %j', (fields, heard) => {
  const { game, ada } = yard(...fields);
  succeeds(ada, 'get mug', 'drop mug');
  ada.hears();
  game.pass(2);
  expect(ada.hears()).toEqual(heard);
  expect(ada.sees('mug')).toBe(false);
});

test('a thing put in a container on the floor is cleaned up there, in silence', () => {
  const { game, ada } = yard('OnCleanup: Poof!');
  succeeds(ada, 'get mug', 'put mug in crate');
  ada.hears();
  expect(secondsUntil(game, () => all(game, 'MUG').length === 0)).toBe(2);
  expect(ada.hears()).toEqual([]);
});

test('picking up a container cancels the clean-ups in it, however deep', () => {
  const { game, ada } = yard();
  succeeds(ada, 'get mug tin', 'put mug in tin', 'put tin in crate', 'get crate');
  game.pass(10);
  expect(ada.carrying('mug')).toBe(1);
});

test('none starts in a carried container, even once that is dropped', () => {
  const { game, ada } = yard();
  succeeds(ada, 'get mug crate', 'put mug in crate', 'drop crate');
  game.pass(10);
  expect(succeeds(ada, 'examine crate')).toContain('a mug');
});

test('a thing put in litter starts no timer of its own, and goes with it', () => {
  const { game, ada } = yard();
  succeeds(ada, 'get mug tin', 'drop tin', 'put mug in tin');
  expect(secondsUntil(game, () => all(game, 'MUG').length === 0)).toBe(4.8);
  expect(ada.sees('tin')).toBe(false);
});
