import { expect, test } from 'vitest';
import { all, namesOf, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

test('two crates that list a mug have one each, with all that it holds', () => {
  const { game, ada } = stage('CRATE CHEST', [
    thing('CRATE', 'Inventory: MUG'),
    thing('CHEST', 'Inventory: MUG'),
    thing('MUG', 'Inventory: SPOON'),
    thing('SPOON'),
    thing('UNPLACED'),
  ]);
  succeeds(ada, 'take mug from crate');
  expect(ada.carrying('spoon')).toBe(1);
  expect(succeeds(ada, 'examine crate')).toContain('It is empty.');
  expect(succeeds(ada, 'examine chest')).toContain('It holds a mug.');
  expect(all(game, 'SPOON')).toHaveLength(2);
  expect(all(game, 'UNPLACED')).toEqual([]);
});

test('a thing that is named twice, or from both ends, is placed once', () => {
  const { ada } = stage('MUG MUG JUG', [thing('MUG'), thing('JUG', 'Location: YARD')]);
  expect(namesOf(ada.things()).sort()).toEqual(['a jug', 'a mug']);
});

test('an unknown ref is skipped, and the rest loads', () => {
  const { ada } = stage('GHOST MUG', [thing('MUG'), thing('JUG', 'Location: NOWHERE YARD')], {
    yard: ['Exits: N→VOID'],
  });
  expect(namesOf(ada.things()).sort()).toEqual(['a jug', 'a mug']);
  expect(ada.place.exits.map(({ direction }) => direction)).toEqual(['east']);
});

test('the link that would close a loop of containers is left out', () => {
  const { ada } = stage('CRATE SACK', [
    thing('CRATE', 'Inventory: TIN'),
    thing('TIN', 'Inventory: JAR'),
    thing('JAR', 'Inventory: CRATE'),
    thing('SACK', 'Inventory: SACK'),
  ]);
  succeeds(ada, 'get crate sack');
  expect(['crate', 'tin', 'jar', 'sack'].map((ref) => ada.carrying(ref))).toEqual([1, 1, 1, 1]);
});

test('a thing placed out of play enters when its DUE_IN passes, and without one never', () => {
  const { game, ada } = stage('!COMET !MOON', [
    thing('COMET', 'Reset: AFTER→1s DUE_IN→3s'),
    thing('MOON', 'Reset: AFTER→1s'),
  ]);
  game.tickUntil(() => ada.sees('comet'));
  expect(game.world.tick).toBe(15);
  game.pass(60);
  expect(ada.sees('moon')).toBe(false);
});

test('DUE_IN means nothing on a thing that is placed in play', () => {
  const { game, ada } = stage('MUG', [thing('MUG', 'Reset: AFTER→1s DUE_IN→9s')]);
  succeeds(ada, 'get mug', 'junk mug');
  expect(secondsUntil(game, () => ada.sees('mug'))).toBe(1);
});
