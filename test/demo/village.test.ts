import { objectTypes } from 'tickwright';
import { expect, test } from 'vitest';
import { diskFiles } from '../../src/content/files/disk-files.ts';
import { loadContent } from '../../src/content/load.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { choosePlugins } from '../../src/server/choose-plugins.ts';
import { demo, play, zones } from './demo.ts';

test('the demo loads with no warning, and everything in it has a look', () => {
  const { content, problems } = loadContent({
    ...choosePlugins(),
    zones,
    files: diskFiles,
    limits: defaultLimits,
  });
  expect(problems.all).toEqual([]);
  const unseen = [...content!.archetypes.values()].filter(({ looks }) => !looks).map(({ key }) => key);
  expect(unseen, 'templates alone').toEqual(['INDOORS:PEACE', 'INDOORS:GOODS']);
});

test('every shipped object type is in the demo', () => {
  const { core: world } = demo();
  const tables = [...world.content.archetypes.values()].flatMap((each) => world.methods.ofArchetype(each));
  expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(objectTypes)));
});

test('all that the welcome sign suggests works, in its order', () => {
  const ada = demo().enter('Ada');
  const suggestions = [...play(ada, 'read sign').matchAll(/"(.+?)"/g)].map(([, command]) => command);
  expect(suggestions).toHaveLength(5);

  play(ada, ...suggestions);
  expect(ada.inventory()).toMatchObject([{ amount: 10 }, { name: 'an ash staff', use: 'wielded' }]);
});

test('directions name landmarks, and no coordinates', () => {
  const texts = [...demo().core.content.archetypes.values()].flatMap(({ description, writing, dialogue }) => [
    description,
    writing ?? '',
    ...(dialogue?.pages.map(({ text }) => text) ?? []),
  ]);
  expect(texts.filter((text) => /\d[, ]+\d/.test(text))).toEqual([]);
});

test('the start is safe, and its coins and staff come back for the next player', () => {
  const game = demo();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  expect(ada.does('attack Bram').reason).toBe('vetoed');
  play(ada, 'get coins', 'get staff');
  game.pass(15);
  play(bram, 'get coins', 'get staff');
  expect([bram.carrying('coins'), bram.carrying('staff')]).toEqual([10, 1]);
});

test('every way out of the village has a way back', () => {
  const ada = demo().enter('Ada');
  const doorways = ['8 16', '26 14', '9 27', '19 8', '41 5'];
  const visited = doorways.map((tile) => {
    play(ada, `walk ${tile}`);
    const { name } = ada.location;
    for (let steps = 0; steps < 3 && ada.location.name === name; steps++) play(ada, 'south');
    expect(ada.location.name).toBe('Tallow Ford');
    return name;
  });
  expect(new Set(visited).size).toBe(ada.place.exits.length);
});

test('the first coins buy a sword, and the mat stops whoever wants more', () => {
  const ada = demo().enter('Ada');
  play(ada, 'get coins', 'walk 8 16', 'get sword', 'get tonic');
  expect(ada.does('drink tonic').reason).toBe('unpaid');
  expect(ada.does('walk 5 8').ok).toBe(false);
  expect(ada.hears().join()).toContain('You owe 16 coins');

  expect(play(ada, 'drop tonic', 'walk 5 8', 'wield sword')).toContain('You pay 10 coins for a short sword.');
  expect(ada.location.name).toBe('Tallow Ford');
});

test('food and the well heal, and a tonic gives a boost', () => {
  const game = demo();
  const ada = game.enter('Ada');
  game.world.components.Health.current[game.entityOf(ada)] = 1;
  play(ada, 'eat apple', 'drink well');
  expect(ada.self.components.Health.current).toBe(14);

  game.give(ada, 'potion');
  play(ada, 'drink potion');
  expect(ada.self.components.Boost).toMatchObject({ armour: 3, damage: 3 });
});

test('the bank shows each player their own things', () => {
  const game = demo();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram', { in: 'bank' })];
  play(ada, 'get coins', 'walk 26 14', 'put coins in strongbox');
  expect(play(bram, 'open strongbox')).toContain('It is empty.');
  play(ada, 'take coins from strongbox');
  expect(ada.carrying('coins')).toBe(10);
});

test("Wick's cottage has a door that shuts itself, a book and a cap", () => {
  const game = demo();
  const ada = game.enter('Ada', { at: [25, 32] });
  expect(ada.does('read almanac').reason).toBe('cannot-reach');
  expect(play(ada, 'open door', 'read almanac', 'take cap from trunk', 'wear cap')).toContain('Plant beans');
  game.pass(30);
  expect(ada.hears()).toContain('The cottage door closes.');
});

test('the hens wander in their run, and Wick buys an egg', () => {
  const game = demo();
  const ada = game.enter('Ada', { at: [10, 10] });
  const tiles = () => ada.seen('hen').map(({ x, y }) => [x, y]);
  const before = tiles();
  game.pass(20);
  expect(tiles()).not.toEqual(before);
  expect(tiles().every(([x, y]) => x > 4 && x < 12 && y > 4 && y < 9)).toBe(true);

  play(ada, 'open wicket', 'get egg', 'walk 29 21', 'talk Wick', '2');
  expect([ada.carrying('egg'), ada.carrying('coins')]).toEqual([0, 3]);
});

test('a plate lets a player into the garden and a button out, and there is only one clover', () => {
  const game = demo();
  const ada = game.enter('Ada', { at: [42, 24] });
  play(ada, 'walk 42 26', 'get clover');
  game.pass(150);
  expect(ada.sees('clover')).toBe(false);
  expect(ada.does('walk 42 24').reason).toBe('cannot-reach');

  play(ada, 'push button', 'walk 42 24', 'drop clover');
  game.pass(60);
  expect(ada.hears()).toContain('The clover wilts away.');
  game.pass(120);
  expect(ada.seen('clover')).toMatchObject([{ x: 41, y: 31 }]);
});

test('the humming stone is a short cut home', () => {
  const ada = demo().enter('Ada', { at: [41, 13] });
  ada.does('walk 38 13');
  expect(ada.location).toMatchObject({ x: 19, y: 23 });
});

test('at the inn, the cat goes where a player cannot', () => {
  const game = demo();
  const ada = game.enter('Ada', { in: 'taproom' });
  expect(ada.does('east').reason).toBe('barred');
  game.tickUntil(() => !ada.sees('cat'));
  expect(ada.hears()).toContain('The cat flap clacks behind a ginger tail.');
});

test('the belfry is behind a trapdoor, and its bell will not ring', () => {
  const ada = demo().enter('Ada', { in: 'tower' });
  expect(ada.does('up').reason).toBe('door-closed');
  play(ada, 'open trapdoor', 'up');
  expect(ada.does('use bell').lines.join()).toContain('perfect silence');
});

test('as the almanac says, the bank keeps things over a logout, and the clover goes back to its garden', () => {
  const game = demo();
  const ada = game.enter('Ada', { at: [42, 24] });
  game.give(ada, 'almanac');
  game.tick();
  expect(ada.does(ada.read(ada.inventory()[0])).lines.join()).toMatch(
    /bank is yours for good.*clover.*when you log out/,
  );
  play(ada, 'walk 42 26', 'get clover', 'wear clover', 'push button', 'walk 19 22', 'get coins');
  play(ada, 'walk 26 14', 'put coins in strongbox', 'quit');

  const again = game.enter('Ada');
  play(again, 'take coins from strongbox');
  expect(['coins', 'almanac', 'clover'].map((ref) => again.carrying(ref))).toEqual([10, 1, 0]);
  game.pass(120);
  expect(game.enter('Bram', { at: [42, 24] }).seen('clover')).toMatchObject([{ x: 41, y: 31 }]);
});
