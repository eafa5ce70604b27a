import { showWindow, spawn } from 'tickwright';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { defaultLimits } from '../../src/problems/limits.ts';

const zone = [
  'Ref: HALL\nName: Hall\nStart:\nExits:',
  'Ref: BAG\nName: a bag\nInventory:',
  'Ref: A\nName: a pin',
].join('\n%%\n');

function stall() {
  const game = scenario({ zone, game: { windows: { stall: {} } } });
  const ada = game.enter('Ada');
  const { world } = game;
  const show = (widgets) => showWindow(world, game.entityOf(ada), { kind: 'stall', widgets });
  const longestMessage = () => Math.max(...game.lineOf(ada).received.map(({ length }) => length));
  return { game, world, ada, show, longestMessage };
}

const keys = (count) => Array.from({ length: count }, (_, index) => `${index}`);

test.each([
  ['items', (count) => [{ type: 'items', items: keys(count).map((key) => ({ key, ref: 'A', note: 'n' })) }]],
  ['options', (count) => [{ type: 'choice', key: 'pick', options: keys(count).map((key) => `no. ${key}`) }]],
  [
    'rows',
    (count) => [
      {
        type: 'table',
        columns: ['A'],
        pageSize: 1000,
        rows: keys(count).map((key) => ({ key, cells: [key] })),
      },
    ],
  ],
  ['bars', (count) => keys(200).map(() => ({ type: 'bar', label: 'x'.repeat(count), value: 1, max: 2 }))],
])('the largest window of %s that is accepted fits in one message', (_, widgetsOf) => {
  const { game, ada, show, longestMessage } = stall();
  expect(() => {
    for (let count = 10; count <= 1000; count += 10) show(widgetsOf(count));
  }).toThrow('limits.windowBytes');
  game.tick();
  expect(ada.window.kind).toBe('stall');
  expect(longestMessage()).toBeLessThanOrEqual(defaultLimits.serverMessageBytes);
});

test('a listed bag that is too full for one message is sent in part, and the others whole', () => {
  const { game, world, ada, show, longestMessage } = stall();
  const items = [900, 900, 3].map((pins) => {
    const bag = spawn(world, 'BAG', { into: 1 }).thing;
    for (let pin = 0; pin < pins; pin++) spawn(world, 'A', { into: bag });
    return { id: world.components.Thing.id[bag] };
  });
  show([{ type: 'items', key: 'bags', items }]);
  game.tick();
  const [full, , small] = ada.widget('bags').rows.map(({ item }) => item.contents.length);
  expect([full > 100, small]).toEqual([true, 3]);
  expect(longestMessage()).toBeLessThanOrEqual(defaultLimits.serverMessageBytes);
});
