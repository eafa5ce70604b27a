import { expect, test } from 'vitest';
import { dungeon, tableOf } from './dungeon.ts';

test('a letter and some coins wait for someone who is offline', () => {
  const game = dungeon();
  const ada = game.enter('Ada');
  game.enter('Bram').does('quit');
  ada.does('use postbox');
  const values = { to: 'bram', text: 'For the ferry.' };
  ada.does(ada.answer('enclose', { values, row: ada.carried('coins')[0].id, amount: 5 }));

  const bram = game.enter('Bram');
  bram.does('mail');
  game.tick();
  expect([ada.carrying('coins'), bram.carrying('coins')]).toEqual([20, 30]);
  expect(tableOf(bram, 'letters')).toEqual([['Ada', 'For the ferry.']]);
});

test('someone who is near can be chosen from a list, with no typing', () => {
  const game = dungeon();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  ada.does('use postbox');
  ada.does(ada.answer('enclose', { values: { known: 'Bram' }, row: ada.carried('sword')[0].id }));
  game.tick(2);
  expect([ada.carrying('sword'), bram.carrying('sword')]).toEqual([0, 2]);
});

test('what is posted to a name that nobody has comes back', () => {
  const game = dungeon();
  const ada = game.enter('Ada');
  expect(ada.does('post sword Bran Mind the edge.').ok).toBe(true);
  game.tick(3);
  expect(ada.carrying('sword')).toBe(1);
});

test('a wielded sword cannot be posted, and a muted player cannot write', () => {
  const game = dungeon();
  const ada = game.enter('Ada');
  game.enter('Bram');
  ada.does('wield sword');
  expect(ada.does('post sword Bram').reason).toBe('in-use');
  game.submit({ kind: 'mute', name: 'Ada', isMuted: true });
  expect(ada.does('mail Bram Hello.').reason).toBe('muted');
});

test('a mailbox keeps the newest twenty letters, however long', () => {
  const game = dungeon();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  bram.does('mail');
  for (let number = 1; number <= 21; number++) {
    ada.does(`mail Bram ${number} ${'🐀'.repeat(297)}`);
    game.pass(3);
  }
  expect(tableOf(bram, 'letters')[0]).toEqual(['Ada', `21 ${'🐀'.repeat(297)}`]);
  expect(bram.widget('letters')).toMatchObject({ pages: 4 });
  expect(ada.does(`mail Bram ${'a'.repeat(301)}`).reason).toBe('too-long');
});
