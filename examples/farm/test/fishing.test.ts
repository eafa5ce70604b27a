import { expect, test } from 'vitest';
import { farm } from './farm.ts';

function onTheJetty() {
  const game = farm();
  const ada = game.enter('Ada', { at: [16, 10] });
  game.give(ada, 'worm', 3);
  return { game, ada };
}

test('a cast takes four seconds, and onlookers see it and its end', () => {
  const { game, ada } = onTheJetty();
  const bram = game.enter('Bram');
  const bites: unknown[] = [];
  bram.on('bite', (bite) => bites.push(bite));

  ada.request('cast', { bait: 3 });
  game.pass(4);
  expect(bram.seen('Ada')[0].components.Activity).toEqual({ name: 'fishing' });
  expect(ada.carrying('perch')).toBe(0);

  game.tick();
  expect([ada.carrying('perch'), ada.carrying('worm')]).toEqual([1, 0]);
  expect(bites).toMatchObject([{ caught: true }]);
  expect(bram.seen('Ada')[0].components.Activity).toBeUndefined();
});

test('walking off interrupts a cast, and costs no bait', () => {
  const { game, ada } = onTheJetty();
  const cast = ada.request('cast', { bait: 2 });
  game.pass(2);
  ada.does('west');
  game.pass(5);

  expect(cast.reply?.reason).toBe('interrupted');
  expect([ada.carrying('perch'), ada.carrying('worm')]).toEqual([0, 3]);
});

test('one worm catches a fish about one time in three', () => {
  const { game, ada } = onTheJetty();
  game.give(ada, 'worm', 57);
  for (let casts = 0; casts < 60; casts++) ada.does('fish');

  expect(ada.carrying('worm')).toBe(0);
  expect(ada.carrying('perch')).toBeGreaterThan(10);
  expect(ada.carrying('perch')).toBeLessThan(32);
});

test('a cast needs bait within bounds, a rod and water', () => {
  const { ada } = onTheJetty();
  expect(ada.does('cast 4').reason).toBe('bad-request');
  ada.does('drop worms');
  expect(ada.does('cast').reason).toBe('no-bait');
  ada.does('drop rod');
  expect(ada.does('cast').reason).toBe('no-rod');
  ada.does('walk 9 7');
  expect(ada.does('cast').reason).toBe('no-fish');
});
