import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRecordJar } from '../../src/content/parse/record-jar.ts';
import { referenceData } from './loading.ts';

const read = (text: string) =>
  readRecordJar('a.wrj', text, { freeText: 'FREETEXT' }).map(({ fields }) =>
    Object.fromEntries([...fields].map(([name, { value }]) => [name, value])),
  );

test.each([
  ['a comment may sit before a continuation', 'a: 1\n // c\n 2', [{ A: '1 2' }]],
  ['a field given twice is joined', 'a: 1\nA: 2', [{ A: '1 2' }]],
  [
    'a field of an earlier record is no repeat',
    'a: 1\n%%\nb: 2\nA: 3\na: 4',
    [{ A: '1' }, { B: '2', A: '3 4' }],
  ],
  [
    'the same fields may come in another order',
    'a: 1\nb: 2\n%%\nb: 3\na: 4',
    [
      { A: '1', B: '2' },
      { A: '4', B: '3' },
    ],
  ],
  ['a field that is empty on its first line starts with a space', 'a:\n x', [{ A: ' x' }]],
  ['a continuation keeps its leading colon', 'a: x\n : y', [{ A: 'x : y' }]],
  ['a comment with a colon in its first word is a field', '//n: x', [{ '//N': 'x' }]],
  ['an indented separator ends fields', 'a: 1\n %%\nb: 2', [{ A: '1' }, { B: '2' }]],
  ['an indented separator stays in free text', 'a: 1\n\nx\n %%', [{ A: '1', FREETEXT: 'x\n %%' }]],
  ['records with only comments are dropped', '%%\n// c\n%%\n', []],
  ['a blank line before any field starts free text', '\na: 1', [{ FREETEXT: '\na: 1' }]],
])('%s', (_rule, text, records) => {
  expect(read(text)).toEqual(records);
});

test('fields come back as they were written, whatever the line ends and indents', () => {
  const record = fc.dictionary(fc.stringMatching(/^[A-E]{1,4}$/), fc.stringMatching(/^[a-z→:%/]{0,9}$/), {
    minKeys: 1,
  });
  const layout = [fc.constantFrom('\n', '\r\n', ' \t\n'), fc.constantFrom('', '  ', '\t')] as const;
  fc.assert(
    fc.property(fc.array(record), ...layout, (records, end, indent) => {
      const lines = records.flatMap((each) => [
        ...Object.entries(each).map(([name, value]) => `${indent}${name}: ${value}`),
        '%%',
      ]);
      expect(read(lines.join(end))).toEqual(records);
    }),
    { seed: 1, numRuns: 50 },
  );
});

describe.skipIf(!referenceData)("WolfMUD's record jars", () => {
  test('each reads as WolfMUD reads it', () => {
    const text = (name: string) => readFileSync(`${referenceData}/wolfmud/recordjar/${name}`, 'utf8');
    const expected = JSON.parse(text('expected.json'));
    expect(Object.keys(expected)).toHaveLength(19);
    for (const name in expected) expect(read(text(name)), name).toEqual(expected[name]);
  });
});

test('a line of a list may start with ZONE:REF, and a field after the list is a field', () => {
  const text =
    'Drops: [\n  ITEMS:COINS 3,\n  // rare\n  ITEMS:AXE 1,\n  ITEMS:CAP],\nName:rat\nHolds: [A,\nAlias: RAT';
  const [{ fields }] = readRecordJar('a.wrj', text, { freeText: 'Description' });
  expect(['DROPS', 'NAME', 'ALIAS'].map((key) => fields.text(key))).toEqual([
    '[ ITEMS:COINS 3, ITEMS:AXE 1, ITEMS:CAP],',
    'rat',
    'RAT',
  ]);
});
