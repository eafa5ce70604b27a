import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { animalSprites } from '../../src/web/art/animal-sprites.ts';
import { fixtureSprites } from '../../src/web/art/fixture-sprites.ts';
import { itemSprites } from '../../src/web/art/item-sprites.ts';
import { knownLook, lookOf } from '../../src/web/art/looks.ts';
import { terrainNamed } from '../../src/web/art/terrains.ts';
import { themeOf } from '../../src/web/view/room-themes.ts';

const records = ['zones', 'examples/farm/zones', 'examples/dungeon/zones', 'templates/game/zones']
  .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.wrj'))
  .flatMap((file) => readFileSync(file, 'utf8').split('%%'));

const hasOwnArt = (name) =>
  ['farm', 'dungeon'].some((game) => existsSync(`examples/${game}/art/${name}.png`));

test('every thing in the demo, the examples and the template has a picture of its own', () => {
  const things = records.filter((record) => !/^ *(Exits|Map|Start):/m.test(record));
  const stated = things.flatMap((record) => /^ *Looks: (\w+)/m.exec(record)?.[1] ?? []);
  expect(stated.length).toBeGreaterThan(50);
  expect(stated.filter((looks) => !hasOwnArt(looks) && knownLook({ looks, name: '' }) !== looks)).toEqual([]);
});

test('every terrain in them is known, so that being blocked does not change it', () => {
  const legends = records.flatMap((record) => /Legend:.*(\n {8,}\S→.*)*/.exec(record)?.[0] ?? []);
  const names = legends.flatMap((legend) => legend.match(/(?<=→)\w+/g) ?? []);
  expect(names).toContain('water');
  expect(
    names.filter((name) => !hasOwnArt(name) && terrainNamed(name, true) !== terrainNamed(name, false)),
  ).toEqual([]);
});

test('an unknown terrain shows whether it is blocked', () => {
  expect([terrainNamed('goo', true), terrainNamed('goo', false)]).toEqual(['wall', 'dirt']);
});

test.each([
  ['Sword', 'a stick', {}, 'sword'],
  ['halberd', 'a pointed stick', {}, 'staff'],
  ['', 'some bottles', {}, 'potion'],
  ['', 'the tavern cat', { creature: true }, 'cat'],
  ['', 'a sweet flower seller', { creature: true }, 'villager'],
  ['', 'Wolf', { creature: true, player: true }, 'player'],
  ['constructor', 'toString', {}, 'parcel'],
  ['', 'a hatch', { door: true }, 'door'],
  ['', 'a barrel', { container: true }, 'chest'],
])('with the looks "%s", %s is drawn by the best clue there is', (looks, name, traits, look) => {
  expect(lookOf({ looks, name, traits })).toBe(look);
});

test("a room's scenery follows the first clue in its name, and then its description", () => {
  expect(themeOf({ name: 'Street outside the temple', description: 'A cave.' })).toBe('street');
  expect(themeOf({ name: 'Nowhere', description: 'Tall trees close in.' })).toBe('forest');
  expect(themeOf({ name: '', description: '' })).toBe('house');
});

test('every sprite is a rectangle', () => {
  const ragged = Object.entries({ ...itemSprites, ...fixtureSprites, ...animalSprites }).filter(
    ([, rows]) =>
      new Set(
        rows
          .trim()
          .split(/\s+/)
          .map((row) => row.length),
      ).size > 1,
  );
  expect(ragged).toEqual([]);
});
