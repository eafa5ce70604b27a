import { XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { layOut } from '../../src/cli/map/lay-out.ts';
import { load, zone } from '../content/loading.ts';
import { runIn } from './run-in.ts';

test('locations lie the way that their exits point, and never on each other', () => {
  const { content } = load([
    'Ref: A; Start:; Exits: E→B S→C U→UP',
    'Ref: B; Exits: SW→TWIN',
    'Ref: C; Exits:',
    'Ref: TWIN; Exits:',
    'Ref: UP; Exits:',
    'Ref: ISLAND; Exits:',
  ]);
  const cells = layOut([...content.archetypes.values()].filter(({ location }) => location));
  const { x, y } = cells.get('Z:A')!;
  expect([cells.get('Z:B'), cells.get('Z:C')]).toEqual([
    { x: x + 1, y },
    { x, y: y + 1 },
  ]);
  expect(new Set([...cells.values()].map((cell) => `${cell.x},${cell.y}`)).size).toBe(6);
});

test('an exit and its way back are one line, a one-way exit has an arrow, and names stay text', () => {
  const text = zone(
    'Ref: A; Start:; Name: <script>&\u0007; Exits: E→B S→C',
    'Ref: B; Exits: W→A',
    'Ref: C; Exits:',
  );
  const { stdout } = runIn({ 'zones/z.wrj': text }, 'map');
  expect(XMLValidator.validate(stdout)).toBe(true);
  expect(stdout).not.toContain('<script>');
  expect(stdout.match(/(#arrow\)")?><title>Z:\w \w+ to Z:\w/g)).toEqual([
    '><title>Z:A east to Z:B',
    '#arrow)"><title>Z:A south to Z:C',
  ]);
});
