import { expect, test } from 'vitest';
import { choicesInPack, choicesInView } from '../../src/web/choices.ts';
import { headingOf } from '../../src/web/compass.ts';
import { stepToward } from '../../src/web/steps.ts';
import { demo } from '../demo/demo.ts';

const press = (player, direction) => player.does(stepToward(player, headingOf(direction)!, false)!);
const labelsOf = (choices) => choices.map(({ label }) => label);

test('a key into a wall sends nothing, and a diagonal slides along it', () => {
  const ada = demo().enter('Ada', { at: [6, 17] });
  expect(stepToward(ada, headingOf('north')!, false)).toBeUndefined();
  press(ada, 'northeast');
  expect(ada.location).toMatchObject({ x: 7, y: 17 });
});

test('a step onto an exit takes it, and in a room a key is an exit', () => {
  const ada = demo().enter('Ada', { at: [9, 28] });
  press(ada, 'north');
  expect(ada.location.name).toBe('The Wet Boot');
  press(ada, 'south');
  expect(ada.location.name).toBe('Tallow Ford');
});

test('a key opens the door in the way, which a click then walks through', () => {
  const ada = demo().enter('Ada', { at: [25, 31] });
  const likeliest = () =>
    choicesInView(ada, ada.things({ scenery: true }).find(({ name }) => name === 'the cottage door')!)[0];
  expect(likeliest().label).toBe('Open');
  press(ada, 'north');
  expect(likeliest().label).toBe('Walk to');
  press(ada, 'north');
  expect(ada.location).toMatchObject({ x: 25, y: 30 });
});

test('a click takes a pile and opens a chest, and only a carried thing can be wielded', () => {
  const game = demo();
  const ada = game.enter('Ada');
  const choicesFor = (ref) => labelsOf(choicesInView(ada, ada.seen(ref)[0]));
  expect(choicesFor('trunk')[0]).toBe('Open');
  expect(choicesFor('staff')).toEqual(['Take', 'Examine', 'Walk to']);

  ada.does('get staff');
  expect(labelsOf(choicesInPack(ada, ada.inventory()[0]))[0]).toBe('Wield');
  ada.does('wield staff');
  expect(labelsOf(choicesInPack(ada, ada.inventory()[0]))).toEqual(['Remove', 'Examine', 'Drop', 'Junk']);
});
