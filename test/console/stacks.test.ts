import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseSystems, SYSTEMS_SHOWN, stackedHeights } from '../../src/console/ticks/stacks.ts';

const timed = fc
  .dictionary(fc.constantFrom(...'abcdefghijkl'), fc.nat(100))
  .map((parts) => ({ parts, ms: Object.values(parts).reduce((sum, ms) => sum + ms, 0) }));
const run = fc.array(timed, { maxLength: 5 });

test("each band of a bar is its system's time, and the bar is the whole tick", () => {
  const holds = fc.property(run, run, (earlier, ticks) => {
    const systems = chooseSystems(ticks, chooseSystems(earlier, []));
    const heights = stackedHeights(ticks, systems);
    expect(systems.toSorted()).toEqual(chooseSystems(ticks, []).sort());
    for (const [index, { parts, ms }] of ticks.entries()) {
      const bands = systems.map((_, place) => heights[place][index] - (heights[place - 1]?.[index] ?? 0));
      expect(bands).toEqual(systems.map((name) => parts[name] ?? 0));
      expect(heights[SYSTEMS_SHOWN][index]).toBe(ms);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 50 });
});

test('a system keeps its colour while it is among the dearest', () => {
  const parts = { a: 1, b: 2, c: 3, d: 0, e: 5, f: 6, g: 7, h: 8 };
  expect(chooseSystems([{ parts }], [...'abcdefg']).join('')).toBe('abchefg');
});
