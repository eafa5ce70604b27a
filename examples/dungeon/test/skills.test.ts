import { expect, test } from 'vitest';
import { dungeon, tableOf } from './dungeon.ts';

test('the skills panel stands from login, and fills as its player fights', () => {
  const game = dungeon();
  const ada = game.enter('Ada');
  expect(ada.widget('magic')).toMatchObject({ label: 'magic, level 1', value: 0, max: 20 });

  game.world.components.Skills.magic[game.entityOf(ada)] = 17;
  ada.does('down');
  expect(ada.does('cast rat').lines).toContain('Your magic is now level 2.');
  expect(ada.widget('magic')).toMatchObject({ label: 'magic, level 2', value: 1, max: 60 });

  ada.does('attack rat');
  game.tickUntil(() => !ada.sees('rat'));
  expect(ada.widget('melee').value).toBeGreaterThanOrEqual(8);
});

test('the leaderboard lists those who have logged out, and no guests', () => {
  const game = dungeon();
  const [ada, bram, guest] = [game.enter('Ada'), game.enter('Bram'), game.enter('Cleo', { guest: true })];
  game.world.components.Skills.melee[game.entityOf(bram)] = 100;
  for (const player of [ada, bram, guest]) for (const line of ['down', 'cast rat']) player.does(line);
  game.pass(60);
  expect(bram.does('quit').ok).toBe(true);

  ada.does(ada.answer('leaders'));
  expect(tableOf(ada, 'scores').map(([place, name]) => `${place} ${name}`)).toEqual(['1 Bram', '2 Ada']);

  ada.does(ada.answer('skills'));
  expect([ada.window, ada.panels.map(({ kind }) => kind)]).toEqual([undefined, ['skills']]);
});
