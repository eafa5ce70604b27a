import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyedRateLimiter, RateLimiter, ratePer } from '../../src/problems/rate-limit.ts';

const DATE_MS = 1_800_000_000_000;
const taken = (limiter, now, tries) => Array.from({ length: tries }).filter(() => limiter.take(now)).length;

test('a burst is exactly its size, and a period earns all of it back and no more', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 200 }),
    fc.integer({ min: 1000, max: 3_600_000 }),
    (most, period) => {
      const limiter = new RateLimiter(ratePer(most, period));
      const times = [0, period, 10 * period];
      expect(times.map((later) => taken(limiter, DATE_MS + later, most + 2))).toEqual([most, most, most]);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('refused tries cost nothing, and neither does a clock that is set back', () => {
  const limiter = new RateLimiter(ratePer(4, 1000));
  expect(taken(limiter, DATE_MS, 3)).toBe(3);
  expect(taken(limiter, DATE_MS - 60_000, 99)).toBe(1);
  expect(taken(limiter, DATE_MS - 59_750, 99)).toBe(1);
});

test('an infinite limit refuses nothing', () => {
  expect(taken(new RateLimiter(ratePer(Number.POSITIVE_INFINITY, 1000)), DATE_MS, 99)).toBe(99);
});

test('each key has its own wait, and is forgotten once it has rested', () => {
  const limiter = new KeyedRateLimiter(ratePer(2, 1000));
  for (const key of ['ada', 'ada', 'bram']) limiter.spend(key, 0);
  expect([limiter.waitFor('ada', 100), limiter.waitFor('bram', 100)]).toEqual([400, 0]);
  limiter.spend('cleo', 1000);
  expect(limiter.size).toBe(1);
});
