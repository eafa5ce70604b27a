import { expect, test } from 'vitest';
import { field, newsFor, tileOf } from './places.ts';

const corridor = (door: string) =>
  field({
    map: ['.'.repeat(64)],
    fields: 'Inventory: DOOR→2,0',
    records: [`Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: ${door}`],
  });

const isOpenTo = (player) => player.seen('door')[0].components.Door.open;

test('a door that is opened in a tick is still shut to later slots, and passable from the next', () => {
  const game = corridor('EXIT→E');
  const [ada, bram] = [game.join('Ada', { at: [2, 0] }), game.enter('Bram', { at: [2, 0] })];
  ada.command('open door');
  expect(bram.does('east').reason).toBe('blocked');
  expect(isOpenTo(bram)).toBe(true);
  expect(bram.does('east').ok).toBe(true);
});

test('a door that is closed in a tick stops nobody until the next', () => {
  const game = corridor('EXIT→E OPEN');
  const [ada, bram] = [game.join('Ada', { at: [2, 0] }), game.enter('Bram', { at: [2, 0] })];
  ada.command('close door');
  expect(bram.does('east').ok).toBe(true);
  expect(isOpenTo(bram)).toBe(false);
  expect(bram.does('west').reason).toBe('blocked');
  expect(tileOf(ada.self)).toEqual([2, 0]);
});

test('when two open one door in a tick, the lower slot does it and viewers get one change', () => {
  const game = corridor('EXIT→E');
  const [ada, bram] = [game.join('Ada', { at: [2, 0] }), game.join('Bram', { at: [3, 0] })];
  const news = newsFor(game.enter('Cleo'));
  const [second, first] = [bram.command('open door'), ada.command('open door')];
  game.tick(2);
  expect([first.reply.reason, second.reply.reason]).toEqual(['ok', 'already-open']);
  expect(news).toEqual(['change a door']);
});

test('a door cannot fill a tile that someone has just stepped on', () => {
  const game = corridor('FILLS OPEN');
  const [ada, bram] = [game.join('Ada', { at: [1, 0] }), game.enter('Bram', { at: [3, 0] })];
  bram.command('west');
  expect(ada.does('close door').reason).toBe('door-blocked');
  expect(isOpenTo(ada)).toBe(true);
});

test('a swung door goes back once its delay has passed untouched', () => {
  const game = corridor('EXIT→E RESET→2s');
  const ada = game.enter('Ada', { at: [2, 0] });
  ada.does('open door');
  game.tick(9);
  expect(isOpenTo(ada)).toBe(true);
  game.tick();
  expect(isOpenTo(ada)).toBe(false);
  expect(ada.does('east').reason).toBe('blocked');
});

test('a viewer who was away while a door swung finds it as it now is', () => {
  const game = corridor('EXIT→E');
  const [ada, bram] = [game.join('Ada', { at: [3, 0] }), game.enter('Bram', { at: [2, 0] })];
  ada.does('run 60 0');
  expect(ada.sees('door')).toBe(false);
  bram.does('open door');
  ada.does('run 5 0');
  expect(isOpenTo(ada)).toBe(true);
});

test('a door that is back as the map has it costs a newcomer no more than one that never moved', () => {
  const [untouched, swung, swungBack] = [[], ['open'], ['open', 'close']].map((verbs) => {
    const game = corridor('EXIT→E');
    const bram = game.enter('Bram', { at: [2, 0] });
    for (const verb of verbs) bram.does(`${verb} door`);
    return game.lineOf(game.enter('Ada')).received.at(-1).length;
  });
  expect(swung).toBeGreaterThan(untouched);
  expect(swungBack).toBe(untouched);
});
