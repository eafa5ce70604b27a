import { findRow, removeRow } from 'tickwright';
import { expect, test } from 'vitest';
import { dungeon, tableOf } from './dungeon.ts';

function withTheOwls() {
  const game = dungeon();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  ada.does('use register');
  ada.does(ada.answer('found', { values: { name: 'Night Owls' } }));
  return { game, ada, bram };
}

test('a guild can be joined while its founder is away, and members hear each other anywhere', () => {
  const { game, ada, bram } = withTheOwls();
  expect(ada.carrying('coins')).toBe(5);
  ada.does('quit');
  bram.does('use register');
  bram.does(bram.answer('join', { row: 'Night Owls' }));
  expect(tableOf(bram, 'members')).toEqual([
    ['Ada', 'away'],
    ['Bram', 'here'],
  ]);

  const [back, cleo] = [game.enter('Ada'), game.enter('Cleo')];
  back.does('down');
  back.does('guild say It is dark here.');
  expect(bram.hears()).toContain('[Night Owls] Ada: It is dark here.');
  expect(cleo.hears().join()).not.toContain('dark');
});

test('a name is taken in any case, at no cost, until the last member leaves', () => {
  const { ada, bram } = withTheOwls();
  expect(bram.does('guild found night owls').ok).toBe(false);
  expect(bram.carrying('coins')).toBe(25);
  ada.does(ada.answer('leave'));
  expect(bram.does('guild found night owls').ok).toBe(true);
});

test('nobody is in two guilds, and a guest is in none', () => {
  const { game, ada } = withTheOwls();
  expect(ada.does('guild found Foxes').reason).toBe('in-guild');
  expect(game.enter('Cleo', { guest: true }).does('guild join Night Owls').reason).toBe('guest');
});

test.each([
  ['Membership', 'Ada', 'guild join Night Owls'],
  ['Guild', 'Night Owls', 'guild found Foxes'],
])('a member whose %s row a moderator has removed can be in a guild again', (table, key, command) => {
  const { game, ada } = withTheOwls();
  removeRow(game.world, findRow(game.world, game.world.components[table], key));
  game.give(ada, 'COINS', 20);
  expect(ada.does(command).ok).toBe(true);
  ada.does('guild');
  expect(tableOf(ada, 'members')).toEqual([['Ada', 'here']]);
});
