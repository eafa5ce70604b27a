import fc from 'fast-check';
import { tell } from 'tickwright';
import { expect, test } from 'vitest';
import { field } from '../player/places.ts';

function listener() {
  const game = field();
  const ada = game.enter('Ada');
  return (texts) => {
    const first = ada.lines.length;
    for (const text of texts) tell(game.world, game.entityOf(ada), text);
    game.tick();
    return ada.lines.slice(first);
  };
}

test('texts of several lines arrive line by line, whatever their characters', () => {
  const hear = listener();
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', 'é', 'Ċ', '→', '🙂'),
    minLength: 1,
    maxLength: 80,
  });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 4 }), (texts) => {
      expect(hear(texts)).toEqual(texts.flatMap((each) => each.split('\n')));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a text that is too long for one message is cut between its lines', () => {
  const lines = Array.from({ length: 3000 }, (_, index) =>
    index % 7 === 3 ? '' : `This is line ${index} of many.`,
  );
  expect(listener()([lines.join('\n')])).toEqual(lines);
});
