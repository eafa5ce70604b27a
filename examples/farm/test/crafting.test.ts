import type { GameDefinition } from 'tickwright';
import { expect, test } from 'vitest';
import definition from '../game.ts';
import { craft } from '../src/crafting.ts';
import { farm } from './farm.ts';

test('a farmer walks to the millstone and grinds several batches', () => {
  const game = farm();
  const ada = game.enter('Ada');
  game.give(ada, 'wheat', 5);

  expect(ada.does('craft millstone 2').lines).toEqual(['You make a bag of flour (2) at the millstone.']);
  expect([ada.carrying('wheat'), ada.carrying('flour')]).toEqual([1, 2]);
});

test('using wheat on the millstone opens its window, which makes as many batches as are asked for', () => {
  const game = farm();
  const ada = game.enter('Ada');
  game.give(ada, 'wheat', 5);
  ada.does('walk 4 4');
  ada.does('use wheat on millstone');

  expect(ada.does(ada.answer('make', { values: { batches: 3 } })).ok).toBe(false);
  expect(ada.does(ada.answer('make', { values: { batches: 2 } })).ok).toBe(true);
  expect([ada.carrying('wheat'), ada.carrying('flour')]).toEqual([1, 2]);
});

test('when the second ingredient is missing, the first is kept', () => {
  const game = farm();
  const ada = game.enter('Ada');
  game.give(ada, 'flour', 1);

  expect(ada.does('craft oven').lines).toEqual(['You need a perch.']);
  expect([ada.carrying('flour'), ada.carrying('pie')]).toEqual([1, 0]);
  expect(ada.does('craft pantry').reason).toBe('no-recipe');
});

const faultyCrafts: Record<string, typeof craft> = {
  'between taking and giving'({ exchange }) {
    exchange({ take: { FLOUR: 1, PERCH: 1 } });
    throw new Error('The oven fell over.');
  },
  'after the whole exchange'(...given) {
    craft(...given);
    throw new Error('The oven fell over.');
  },
};

test.each(Object.entries(faultyCrafts))('a handler that throws %s loses nothing', (_when, faulty) => {
  const thrown: string[] = [];
  const broken: GameDefinition = { ...definition, requests: { ...definition.requests, craft: faulty } };
  const game = farm({ game: broken, onError: (name) => thrown.push(name) });
  const ada = game.enter('Ada', { at: [6, 3] });
  const bram = game.enter('Bram', { at: [14, 4] });
  game.give(ada, 'flour', 3);
  game.give(ada, 'perch', 1);
  game.give(bram, 'seeds', 1);

  const baking = ada.command('craft oven');
  const sowing = bram.command('use plot');
  game.tick();

  expect(thrown).toEqual(['requests.craft']);
  expect(baking.reply?.reason).toBe('error');
  expect(['flour', 'perch', 'pie'].map((ref) => ada.carrying(ref))).toEqual([3, 1, 0]);
  expect(sowing.reply?.ok, 'the rest of the tick still ran').toBe(true);
});
