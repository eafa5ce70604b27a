import { expect, test } from 'vitest';
import { milliseconds, term } from '../../src/cli/setting-values.ts';

const HOUR_MS = 3_600_000;

test.each(['36h', '1d12h', '1.5d', '1D 12H'])('%s is the same time in a setting and in a ban', (written) => {
  expect([milliseconds(1)(written), term(written)]).toEqual([36 * HOUR_MS, 36 * HOUR_MS]);
});

test('a ban may be longer than a timer can wait, and needs a unit', () => {
  expect(term('365d')).toBe(365 * 24 * HOUR_MS);
  for (const written of ['30', '0', 'd', '1..d']) expect(() => term(written)).toThrow('such as 30m');
});
