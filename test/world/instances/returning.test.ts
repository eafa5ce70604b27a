import { expect, test } from 'vitest';
import { scenario } from '../../../src/testing/scenario.ts';
import { townAndCrypt } from './zones.ts';

test('what each player put down in an instance that closes comes back to them', () => {
  const game = scenario({ ...townAndCrypt('PARTY'), game: { partyOf: () => 'the band' } });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  game.give(ada, 'coins', 10);
  game.give(ada, 'sack');
  game.give(bram, 'coins', 5);
  for (const command of [
    'down',
    'drop 4 coins',
    'drop sack',
    'put 1 coins in urn',
    'get chalice',
    'drop chalice',
    'up',
  ])
    expect(ada.does(command).ok, command).toBe(true);
  for (const command of ['down', 'drop 2 coins', 'put coins in sack', 'up'])
    expect(bram.does(command).ok, command).toBe(true);
  game.pass(4);

  expect(['coins', 'sack', 'chalice', 'urn'].map((ref) => ada.carrying(ref))).toEqual([10, 1, 1, 0]);
  expect(bram.carrying('coins')).toBe(5);
  expect(ada.lines.join('\n')).toContain('You left this in Hall.');
});
