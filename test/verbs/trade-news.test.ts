import { setValues } from 'tickwright';
import { expect, test } from 'vitest';
import { goodsOf, onConfirmScreen, SWAPPED, traders, UNSWAPPED } from '../plugins/traders.ts';

test('whoever is asked to trade gets an event with the asker, unless they ignore them', () => {
  const { game, ada, bram } = traders();
  const askers = [];
  for (const player of [ada, bram])
    player.on('tradeRequest', ({ actor }) => askers.push([player.name, actor.name]));
  ada.does('trade bram');
  game.submit({ kind: 'ignores', name: 'Bram', foldedNames: ['ada'] });
  ada.does('trade bram');
  expect(askers).toEqual([['Bram', 'Ada']]);
});

test('a value that changes after a confirmation is shown, and both must agree again', () => {
  const { game, ada, bram, ball } = onConfirmScreen();
  ada.does('confirm');
  const late = bram.accept();
  setValues(game.world, game.entityOf(ball), game.world.components.Price, { value: 3 });
  expect(bram.does(late).reason).toBe('stale');
  expect(goodsOf(ada, bram)).toEqual(UNSWAPPED);
  expect(ada.hears().at(-1)).toBe('Something about the ball has changed. Look again before you accept.');
  expect(ada.modal).toMatchObject({
    kind: 'trade-offer',
    iAccepted: false,
    theirs: [{ components: { Price: { value: 3 } } }],
  });
  for (const word of ['accept', 'confirm']) for (const player of [ada, bram]) player.does(word);
  expect(goodsOf(ada, bram)).toEqual(SWAPPED);
});

const CALLED_OFF = 'Your trade was called off when your connection dropped. Nothing was swapped.';

test('a trader who reconnects is told, once, why the trade is over', () => {
  const { game, ada } = onConfirmScreen();
  for (let round = 0; round < 2; round++) {
    game.disconnect(ada);
    game.pass(1);
    game.reconnect(ada);
    game.tick();
  }
  expect(ada.hears().filter((line) => line === CALLED_OFF)).toHaveLength(1);
});

test('so is one who is back only after being logged out', () => {
  const { game, ada } = onConfirmScreen();
  game.disconnect(ada);
  game.pass(11);
  expect(game.enter('Ada').hears().at(-1)).toBe(CALLED_OFF);
});
