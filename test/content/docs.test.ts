import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadFiles, zone } from './loading.ts';

const examples = (page: string) =>
  [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text);

test('the examples of zones load without a problem', () => {
  const [mill, , ...variants] = examples('zones');
  const { problems, record } = loadFiles({ 'mill.wrj': [mill, ...variants].join('%%\n') });
  expect(problems).toEqual([]);
  expect(record('MILL:DIRE_WOLF').components).toMatchObject({ Health: { maximum: 45, restore: 2 } });
  expect(record('MILL:DIRE_WOLF').components.Wander).toBeUndefined();
  expect(record('MILL:RAT').components.Health).toMatchObject({ maximum: 4, restore: 2 });
});

test('the example of a map loads without a problem', () => {
  const [map, green] = examples('maps');
  const text = zone(green, 'Ref: ROAD; Exits:', 'Ref: CELLAR; Exits:', 'Ref: COINS; Amount: 1');
  expect(loadFiles({ 'z.wrj': text, 'green.map': map }).problems).toEqual([]);
});

test('the examples of schemas load without a problem', () => {
  const [glow, , drops, recipe, resists, fields, , reset, cast] = examples('schemas');
  const components = Object.entries({ glow, drops, recipe, resists, reset });
  const files = Object.fromEntries(components.map(([name, text]) => [`components/${name}.yaml`, text]));
  const things = 'COINS IRON SWORD WOOD HAMMER ANVIL';
  const records = things.split(' ').map((ref) => `Ref: ${ref}; Name: ${ref}`);
  const text = zone(`Ref: HOME; Exits:; Start:; Inventory: ${things}; ${fields}`, ...records);
  const { problems, record } = loadFiles({ 'z.wrj': text, 'messages/cast.yaml': cast, ...files });
  expect(problems).toEqual([]);
  expect(record('HOME').components.Drops.table[1]).toEqual({ item: 'Z:IRON', weight: 25, amount: 1 });
});

test('the example of a spreadsheet loads without a problem', () => {
  const { problems, record } = loadFiles({ 'z.wrj': zone(), 'swords.csv': examples('spreadsheets')[0] });
  expect(problems).toEqual([]);
  expect(record('SWORDS:CLAYMORE')).toMatchObject({
    wieldable: { HAND: 2 },
    components: { Damage: { fixed: 5, random: 8 }, Price: { value: 1200 } },
  });
});
