import { expect, test } from 'vitest';
import { createWith, someEntities } from './some-entities.ts';

test('a permanent id is never reused, though its entity is, and a dead one reads as none', () => {
  const entities = someEntities();
  const { id } = entities.components.Thing;
  const first = entities.create();
  const firstId = id[first];
  entities.destroy(first);
  entities.recycle();
  expect(entities.create()).toBe(first);
  expect(id[first]).not.toBe(firstId);
  expect([entities.find(firstId), entities.find(id[first])]).toEqual([0, first]);
});

test('a destroyed entity leaves queries at once, but keeps its values and its number until the tick ends', () => {
  const entities = someEntities();
  const { Armour } = entities.components;
  const doomed = createWith(entities, Armour);
  Armour.value[doomed] = 5;
  entities.destroy(doomed);
  expect([...entities.query([Armour])]).toEqual([]);
  expect(Armour.value[doomed]).toBe(5);
  expect(entities.create()).not.toBe(doomed);
});

test('neither a reused entity nor a component that comes back has its old values', () => {
  const entities = someEntities();
  const { Armour, Thing } = entities.components;
  const [doomed, stripped] = [createWith(entities, Armour), createWith(entities, Armour)];
  Armour.value.fill(5, doomed, stripped + 1);
  entities.destroy(doomed);
  entities.recycle();
  entities.detach(stripped, Armour);
  entities.attach(stripped, Armour);
  expect(entities.componentsOf(entities.create())).toEqual([Thing]);
  expect([Armour.value[doomed], Armour.value[stripped]]).toEqual([0, 0]);
});

test('a full world refuses by the name of its limit, and has room again after the tick', () => {
  const entities = someEntities(2);
  entities.create();
  entities.destroy(entities.create());
  expect(() => entities.create()).toThrow('limits.entities');
  entities.recycle();
  expect(entities.create()).toBeLessThan(entities.columnLength);
});

test("another world's component is refused", () => {
  expect(() => createWith(someEntities(), someEntities().components.Armour)).toThrow(
    'not a component of this world',
  );
});

test('a query follows entities that were made before it, changed since, or reused', () => {
  const entities = someEntities();
  const { Armour } = entities.components;
  const [early, stripped, bare] = [
    createWith(entities, Armour),
    createWith(entities, Armour),
    entities.create(),
  ];
  expect([...entities.query([Armour])]).toEqual([early, stripped]);
  entities.detach(stripped, Armour);
  entities.destroy(early);
  entities.destroy(bare);
  entities.recycle();
  entities.create();
  const late = createWith(entities, Armour);
  expect([...entities.query([Armour])]).toEqual([late]);
  expect(entities.count).toBe(3);
});
