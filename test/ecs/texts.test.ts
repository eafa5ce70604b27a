import { expect, test } from 'vitest';
import { Texts } from '../../src/ecs/texts.ts';
import { createWith, someEntities } from './some-entities.ts';

test('equal texts share a number, and the empty text is nought', () => {
  const texts = new Texts();
  const [one, same, other, empty] = ['Ada', 'Ada', 'ada', ''].map((text) => texts.intern(text));
  expect([same, empty]).toEqual([one, 0]);
  expect([one, other, empty].map((number) => texts.read(number))).toEqual(['Ada', 'ada', '']);
});

test('a text that is too long is refused', () => {
  expect(() => new Texts().intern('a'.repeat(1001))).toThrow('at most 1000');
});

test('texts that no column holds are forgotten, and their numbers are not used again', () => {
  const [texts, entities] = [new Texts(), someEntities()];
  const { Named } = entities.components;
  const numbers = Array.from({ length: 5000 }, (_, index) => texts.intern(`text ${index}`));
  Named.name[createWith(entities, Named)] = numbers[7];
  texts.sweep(entities);
  expect([texts.read(numbers[7]), texts.read(numbers[8])]).toEqual(['text 7', '']);
  expect(numbers).not.toContain(texts.intern('text 8'));
});
