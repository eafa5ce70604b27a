import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColumnWatch } from '../../src/ecs/column-watch.ts';
import { createWith, someEntities } from './some-entities.ts';

const COUNT = 2100;

test('it finds exactly the entities whose value differs from the last look, up to the very last', () => {
  const entities = someEntities(COUNT);
  const { Armour } = entities.components;
  const watch = new ColumnWatch(entities, Armour, 'value');
  for (let count = 0; count < COUNT; count++) createWith(entities, Armour);
  const entity = fc.oneof(fc.integer({ min: 1, max: COUNT }), fc.constantFrom(1, 1023, 1024, COUNT));

  const findsWrites = (writes) => {
    const before = Armour.value.slice();
    for (const [thing, value] of writes) Armour.value[thing] = value;
    const found = [];
    watch.findChanges((thing) => found.push(thing));
    expect(found).toEqual([...before.keys()].filter((thing) => before[thing] !== Armour.value[thing]));
  };
  fc.assert(fc.property(fc.array(fc.tuple(entity, fc.integer({ min: -1, max: 1 }))), findsWrites), {
    seed: 1,
  });
});

test('it can watch which entities have a component', () => {
  const entities = someEntities();
  const { Armour } = entities.components;
  const watch = new ColumnWatch(entities, Armour, 'has');
  const found = [];
  const thing = createWith(entities, Armour);
  watch.findChanges((each) => found.push(each));
  entities.detach(thing, Armour);
  watch.findChanges((each) => found.push(each));
  expect(found).toEqual([thing, thing]);
});
