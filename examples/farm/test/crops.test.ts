import { expect, test } from 'vitest';
import { farm } from './farm.ts';

test('a sown plot grows through its stages, and stays the same thing', () => {
  const game = farm();
  const ada = game.enter('Ada');
  ada.does('get seeds');
  expect(ada.does('use plot').lines).toEqual(['You sow the bare plot.']);
  expect(ada.carrying('seeds')).toBe(4);
  const [{ id }] = ada.seen('shoots');

  game.tick(99);
  expect(ada.sees('stalks')).toBe(false);
  game.tick();
  expect(ada.seen('stalks')).toMatchObject([{ id }]);
  expect(ada.does('get crop').lines).toEqual(["It isn't ripe yet."]);

  game.pass(20);
  expect(ada.seen('ripe')).toMatchObject([{ id }]);
  ada.does('get wheat');
  expect(ada.carrying('wheat')).toBe(2);
  expect(ada.seen('plot').map((plot) => plot.id)).toContain(id);
});

test('without seeds the plot stays bare', () => {
  const ada = farm().enter('Ada');
  expect(ada.does('use plot').reason).toBe('not-enough');
  expect(ada.sees('shoots')).toBe(false);
});

test('of two farmers who reap in one tick, one gets the wheat and the other loses nothing', () => {
  const game = farm();
  const ripe = game.pile('ripe', { at: [9, 7] });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  game.give(bram, 'seeds', 1);

  ada.get(ripe);
  bram.get(ripe);
  game.tick();

  expect([ada.carrying('wheat'), bram.carrying('wheat')]).toEqual([2, 0]);
  expect(bram.carrying('seeds')).toBe(1);
});
