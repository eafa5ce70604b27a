import { expect, test } from 'vitest';
import { textMap } from '../../src/client/terminal/text-map.ts';
import { printable } from '../../src/protocol/text.ts';
import { scenario } from '../../src/testing/index.ts';

test('escapes, returns and direction overrides never reach the terminal, and layout does', () => {
  expect(printable('a\x1b[2Jb\x9b1m\r\x07\u202ec\n\tÅsa 👩‍🌾')).toBe('a[2Jb1mc\n\tÅsa 👩‍🌾');
});

test('the text map shows walls, things and players, with the viewer on top', () => {
  const game = scenario({ map: ['......', '.##...'] });
  game.pile('COINS', { at: [0, 0] });
  game.pile('COINS', { at: [3, 1] });
  game.join('Bram', { at: [5, 0] });
  expect(textMap(game.enter('Ada')).split('\n').slice(0, -1)).toEqual([
    'Field, at 0,0',
    '     0         5',
    '   0 @ . . . . P',
    '   1 . # # * . .',
  ]);
});
