import { expect, test } from 'vitest';
import { dungeon } from './dungeon.ts';

test('a party shares a crypt, and a stranger gets another', () => {
  const game = dungeon();
  const [ada, bram, cleo] = ['Ada', 'Bram', 'Cleo'].map((name) => game.enter(name));
  ada.does('party invite Bram');
  bram.does('party accept');
  for (const player of [ada, bram, cleo]) player.does('down');
  ada.does('attack rat');
  game.tickUntil(() => !ada.sees('rat'));

  expect([bram.sees('Ada'), bram.sees('rat')]).toEqual([true, false]);
  expect([cleo.sees('Ada'), cleo.sees('rat')]).toEqual([false, true]);
});

test("a house keeps its owner's things and carpet, and a neighbour's is bare", () => {
  const game = dungeon();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  game.give(ada, 'carpet');
  expect(ada.does('use carpet').reason).toBe('not-home');
  for (const line of ['walk 4 2', 'north', 'walk 2 2', 'use carpet', 'put sword in chest', 'quit'])
    ada.does(line);
  game.pass(600);

  const back = game.enter('Ada');
  for (const line of ['walk 4 2', 'north']) bram.does(line);
  const floors = [back, bram].map((player) => player.place.terrains[player.layers(2, 2)![0]]);
  expect(floors).toEqual(['carpet', 'floor']);
  expect([back, bram].map((player) => player.does('take sword from chest').ok)).toEqual([true, false]);
});

test('a click on each fixture of the square opens its window', () => {
  const ada = dungeon().enter('Ada');
  const opened = ['postbox', 'auctions', 'register', 'honours'].map((ref) => {
    const [fixture] = ada.seen(ref);
    expect(fixture.verbs[0]).toBe('use');
    ada.does(ada.use(fixture));
    return ada.window?.kind;
  });
  expect(opened).toEqual(['mail', 'auctions', 'guild', 'leaderboard']);
});
