import { expect, test } from 'vitest';
import { dungeon } from './dungeon.ts';

test('a payment that is reported twice grants one cloak, to a buyer who was offline', () => {
  const game = dungeon();
  game.enter('Ada').does('quit');
  const pay = () => game.submit('purchase', { buyer: 'Ada', product: 'cloak' }, { key: 'payment-1' });
  expect([pay(), pay()]).toMatchObject([{ isRepeat: false }, { isRepeat: true }]);

  const ada = game.enter('Ada');
  game.tick(2);
  expect(ada.carrying('cloak')).toBe(1);
});
