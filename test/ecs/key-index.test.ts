import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyIndex } from '../../src/ecs/key-index.ts';

test('it finds what a map would, though keys share their low bits', () => {
  const someKeys = [0, 1, 2, 16, 17, 32, 2 ** 32, 2 ** 40 + 1, 2 ** 53 - 16];
  const step = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.constantFrom(...someKeys));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const keys = new Float64Array(9);
      const [index, model] = [new KeyIndex(keys), new Map()];
      for (const [entity, key] of steps) {
        const wasThere = model.get(keys[entity]) === entity;
        expect(index.remove(entity)).toBe(wasThere);
        if (wasThere) model.delete(keys[entity]);
        if (!model.has(key)) {
          keys[entity] = key;
          index.add(entity);
          model.set(key, entity);
        }
        expect(someKeys.map((each) => index.find(each))).toEqual(
          someKeys.map((each) => model.get(each) ?? 0),
        );
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('of two entities with one key, the later is found', () => {
  const index = new KeyIndex(Float64Array.of(0, 7, 7));
  index.add(1);
  index.add(2);
  expect(index.find(7)).toBe(2);
});
