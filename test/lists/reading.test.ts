import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readItems } from '../../src/ecs/schemas/read-items.ts';
import { readValue } from '../../src/ecs/schemas/read-value.ts';
import { packValues, unpackValues } from '../../src/protocol/values.ts';
import { load, loadFiles, zone } from '../content/loading.ts';
import { DROPS } from './schemas.ts';

const withDrops = (written) =>
  loadFiles({
    'z.wrj': `Ref: A\nDrops: ${written}\n%%\n${zone('Ref: GEM', 'Ref: T; Drops: [GEM 9] ROLLS→[9]')}`,
    'components/drops.yaml': DROPS,
  });
const errorsOf = ({ problems }) => problems.filter((problem) => problem.includes('error:')).join('\n');
const gem = (weight, rare = false) => ({ item: 'Z:GEM', weight, rare });

test.each([
  ['[GEM 70, gem]', { table: [gem(70), gem(1)] }],
  ['TABLE→[WEIGHT→2 ITEM→Z:GEM RARE,]', { table: [gem(2, true)] }],
  ['table -> [ gem weight = 2 ,\n    GEM 3\n  ] ROLLS [4 5]', { table: [gem(2), gem(3)], rolls: [4, 5] }],
  ['ROLLS→[], TAGS→[Old Tom, "a, ""b"" ]", “c”, ""]', { rolls: [], tags: ['Old Tom', 'a, "b" ]', 'c', ''] }],
  ['RESISTS→[FIRE→-50, COLD→0.5]', { resists: { fire: -50, cold: 0.5 } }],
  ['[GEM 2] @T', { table: [gem(2)], rolls: [9] }],
])('a zone may write %j', (written, values) => {
  expect(withDrops(written).record('A').components.Drops).toMatchObject(values);
});

test.each([
  ['[GEM 1,\n  GEN 2]', /z\.wrj:3 .*"GEN"/],
  ['[GEM 1001]', /z\.wrj:2 .*above the maximum of 1000/],
  ['[GEM, GEM, GEM, GEM, GEM]', /more than its max of 4 items/],
  ['[ITEM→GEM ITEM→GEM]', /gives item twice.*Put a comma/],
  ['[GEM WIEGHT→2]', /no key "WIEGHT".*Did you mean "WEIGHT"/],
  ['[GEM 1', /never closed/],
  ['GEM 1', /a list goes in square brackets/],
  ['ROLLS→[1,000]', /no separator between thousands/],
  ['TAGS→[Ada\n  Bram]', /is not one item/],
])('a zone may not write %j', (written, error) => {
  expect(errorsOf(withDrops(written))).toMatch(error);
});

test.each([
  ['type: list, of: text', 'a list needs one, from 1 to 4096'],
  ['type: list, max: 2', 'must say what it is a list of'],
  ['type: list, of: txet, max: 2', 'Did you mean "text"?'],
  ['type: list, of: timer, max: 2', 'cannot have a timer inside it'],
  ['type: list, of: { due: { type: timer } }, max: 2', 'cannot have a timer inside it'],
  ['type: list, of: { a: u8 }, max: 2', 'Write it as "a: { type: u8 }"'],
  ['type: list, of: { a: { type: u8, mxa: 2 } }, max: 2', 'Did you mean "max"?'],
  ['type: list, of: u8, max: 2, default: [1, 300]', 'above the maximum of 255'],
  ['type: record, of: { a: { type: list } }', 'cannot have a list inside it'],
  ['type: u8, of: text', 'has no such setting'],
  ['type: u8, default: [1]', 'takes a single value'],
  ['type: record, of: { a: { type: enum } }, default: { a: 5 }', 'an enum needs some'],
  ['type: list, of: enum, max: 2, default: [red]', 'an enum needs some'],
])('a schema may not say { %s }', (field, error) => {
  expect(errorsOf(load([], { 'components/a.yaml': `name: A\nfields:\n  x: { ${field} }` }))).toContain(error);
});

const ALL_TYPES = `
name: All
fields:
  rows:
    type: list
    max: 5
    of: { a: { type: text }, b: { type: i32 }, c: { type: f64 }, d: { type: bool }, e: { type: enum, values: [x, y] } }
  names: { type: list, of: text, max: 5 }
`;
const schema = load([], { 'components/all.yaml': ALL_TYPES }).content.schemas.components.at(-1);
const text = fc.string({ unit: fc.constantFrom(...'aé😀 ,"“”[]→=->\n') });
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((each) => each + 0);
const row = fc.record({ a: text, b: fc.integer(), c: number, d: fc.boolean(), e: fc.constantFrom('x', 'y') });
const rows = fc.array(row, { maxLength: 5 });

test('any list that is written out, by key or in order, reads back as it was', () => {
  const quote = (value) => (typeof value === 'string' ? `"${value.replaceAll('"', '""')}"` : value);
  fc.assert(
    fc.property(
      rows,
      fc.constantFrom('', '→', ' -> ', '='),
      fc.constantFrom(',', ' ,\n  '),
      (value, arrow, comma) => {
        const pair = ([key, each]) => (arrow ? `${key}${arrow}` : '') + quote(each);
        const written = value.map((each) => Object.entries(each).map(pair).join(' ')).join(comma);
        expect(readItems(schema.fields[0], written, readValue)).toEqual({ value });
      },
    ),
    { seed: 1 },
  );
});

test('any list crosses the wire whole, and bytes that are cut short are refused', () => {
  fc.assert(
    fc.property(fc.record({ rows, names: fc.array(text, { maxLength: 5 }) }), fc.nat(), (values, cut) => {
      const bytes = packValues(schema, values);
      expect(unpackValues(schema, bytes)).toEqual({ values, end: bytes.length });
      expect(unpackValues(schema, bytes.subarray(0, cut % bytes.length))).toBeUndefined();
    }),
    { seed: 1 },
  );
});
