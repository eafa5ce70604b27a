import { expect, test } from 'vitest';
import { Timers } from '../../src/ecs/timers.ts';
import { someEntities } from './some-entities.ts';

function clock() {
  const { allComponents, copies, components } = someEntities();
  const timers = new Timers(allComponents, copies);
  const firedUpTo = (last: number, then = (_entity, _tick) => {}) => {
    const fired = [];
    for (let tick = 1; tick <= last; tick++) {
      timers.fire(tick, (name, entity) => {
        fired.push(`${tick} ${name} ${entity}`);
        then(entity, tick);
      });
    }
    return fired;
  };
  return { timers, firedUpTo, ...components };
}

test('timers fire at their tick, oldest thing first, and are then stopped', () => {
  const { timers, firedUpTo, Door, Reset, Thing } = clock();
  Thing.id[9] = 100;
  Thing.id[4] = 200;
  timers.set(Door.due, 4, 3);
  timers.set(Reset.due, 9, 3);
  timers.set(Door.due, 9, 2);
  expect(firedUpTo(5)).toEqual(['2 Door.due 9', '3 Reset.due 9', '3 Door.due 4']);
  expect(Door.due[4]).toBe(0);
});

test('one that is stopped never fires, and one that is moved fires once, even if it is moved back', () => {
  const { timers, firedUpTo, Door } = clock();
  for (const due of [2, 0]) timers.set(Door.due, 1, due);
  for (const due of [2, 4, 2]) timers.set(Door.due, 2, due);
  expect(firedUpTo(5)).toEqual(['2 Door.due 2']);
});

test('a handler can start its timer again, and stop another that is due in the same tick', () => {
  const { timers, firedUpTo, Door } = clock();
  for (const entity of [1, 2]) timers.set(Door.due, entity, 1);
  const fired = firedUpTo(4, (entity, tick) => {
    timers.set(Door.due, entity, tick + 2);
    timers.set(Door.due, 2, 0);
  });
  expect(fired).toEqual(['1 Door.due 1', '3 Door.due 1']);
});

test('a column that is no timer is refused', () => {
  const { timers, Door } = clock();
  expect(() => timers.set(Door.open, 1, 1)).toThrow('not a timer');
});

test('restarting a long timer again and again leaves a bounded backlog, and it fires once', () => {
  const { timers, firedUpTo, Door, Reset } = clock();
  timers.set(Reset.due, 2, 700);
  for (let count = 0; count <= 100_000; count++) timers.set(Door.due, 1, 1000 + (count % 1000));
  expect(timers.backlog).toBeLessThan(5000);
  expect(firedUpTo(2000)).toEqual(['700 Reset.due 2', '1000 Door.due 1']);
  expect(timers.backlog).toBe(0);
});
