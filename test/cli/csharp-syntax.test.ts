import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifiersFor, stringLiteral, summary } from '../../src/cli/csharp/syntax.ts';

const seeded = { seed: 20, numRuns: 200 };
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'"\\<>&\n\r\u0085\u2028'), fc.string({ unit: 'binary', maxLength: 1 })),
});

test('names that would share an identifier all give it up', () => {
  expect(identifiersFor(['class', 'a-b', 'aB', 'toString', '2nd', 'lamp'], ['Lamp'])).toEqual([
    'Class',
    'a_b_',
    'aB_',
    'ToString_',
    '_2nd',
    'Lamp_',
  ]);
});

test('any words become distinct identifiers, and none can be a keyword', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aA1_-é𠀀'), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.uniqueArray(word), (words) => {
      const identifiers = identifiersFor(words, ['A']);
      expect(new Set([...identifiers, 'A']).size).toBe(words.length + 1);
      for (const each of identifiers) expect(each).toMatch(/^(?![a-z]+$)[\p{L}_][\p{L}\d_]*$/u);
    }),
    seeded,
  );
});

test("a schema's text cannot leave its string or its comment", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(JSON.parse(stringLiteral(text))).toBe(text);
      expect(stringLiteral(text)).toMatch(/^[ -~]+$/);
      expect(summary(text)).toMatch(
        /^\/\/\/ <summary>([^<>&\p{Cc}\u2028\u2029]|&(amp|lt|gt);)*<\/summary>$/u,
      );
    }),
    seeded,
  );
});
