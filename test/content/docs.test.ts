import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadFiles, zone } from './loading.ts';

const examples = (page: string) =>
  [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text);

test('the examples of zones load without a problem', () => {
  const { problems, record } = loadFiles({
    'mill.wrj': [...examples('zones'), 'Ref: FLOUR\nName: flour\n'].join('%%\n'),
    'components/quest.yaml': 'name: Quest\nfields:\n  stage: { type: u8 }',
  });
  expect(problems).toEqual([]);
  expect(record('MILL:MILLER').dialogue?.pages).toHaveLength(2);
});

test('the example of a map loads without a problem', () => {
  const [map, green] = examples('maps');
  const text = zone(green, 'Ref: ROAD; Exits:', 'Ref: CELLAR; Exits:', 'Ref: COINS; Amount: 1');
  expect(loadFiles({ 'z.wrj': text, 'green.map': map }).problems).toEqual([]);
});

test('the examples of schemas load without a problem', () => {
  const [glow, , reset, cast] = examples('schemas');
  const files = { 'components/glow.yaml': glow, 'components/reset.yaml': reset, 'messages/cast.yaml': cast };
  expect(loadFiles({ 'z.wrj': zone(), ...files }).problems).toEqual([]);
});
