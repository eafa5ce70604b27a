import { expect, test } from 'vitest';
import { scenario } from '../../src/testing/index.ts';

/** Ada's client leaves Bram and Cleo out of its scene. */
function crowd(budget = { things: 10, creatures: 2 }) {
  const game = scenario({ map: ['......'] });
  const ada = game.enter('Ada');
  ada.limitScene(budget);
  game.join('Bram', { at: [2, 0] });
  game.join('Cleo', { at: [3, 0] });
  game.tick();
  return { game, ada };
}

test('a scene is partial past its budget of things, even if that is the lower number', () => {
  expect(crowd({ things: 2, creatures: 10 }).ada.things()).toEqual([]);
});

test('a reader of the whole scene sees the crowd, and one that throws rejects only its own promise', async () => {
  const { game, ada } = crowd();
  const failing = ada.withWholeScene(() => JSON.parse('{'));
  const names = ada.withWholeScene(() => ada.things().map(({ name }) => name));
  game.tick(10);
  await expect(failing).rejects.toThrow(SyntaxError);
  expect((await names).sort()).toEqual(['Bram', 'Cleo']);
  expect(ada.things()).toEqual([]);
});

test('a reader that is still waiting when the client closes is given the scene as it is', async () => {
  const { ada } = crowd();
  const things = ada.withWholeScene(() => ada.things());
  ada.close();
  expect(await things).toEqual([]);
  expect(await ada.withWholeScene(() => ada.things())).toEqual([]);
}, 1000);
