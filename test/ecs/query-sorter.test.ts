import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenario } from '../../src/testing/scenario.ts';

test('a query is oldest first, whatever has joined it, left it or been recycled since it was last asked', () => {
  const { entities, shipped, components } = scenario().core;
  const living: number[] = [];
  const steps = fc.array(
    fc.tuple(fc.constantFrom('create', 'toggle', 'toggle', 'destroy', 'ask'), fc.nat()),
    { minLength: 20 },
  );
  const property = fc.property(steps, (all) => {
    for (const [step, choice] of all) {
      const index = choice % living.length;
      if (step === 'create' || living.length === 0) {
        living.push(entities.create());
        entities.attach(living.at(-1), shipped.Awake);
      } else if (step === 'toggle') {
        entities[shipped.Awake.has[living[index]] ? 'detach' : 'attach'](living[index], shipped.Awake);
      } else if (step === 'destroy') {
        entities.destroy(living.splice(index, 1)[0]);
        entities.recycle();
      } else {
        const awake = living.filter((entity) => shipped.Awake.has[entity]);
        expect(entities.query([shipped.Awake])).toEqual(
          awake.sort((one, other) => components.Thing.id[one] - components.Thing.id[other]),
        );
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
