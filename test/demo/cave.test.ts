import { expect, test } from 'vitest';
import { demo, play } from './demo.ts';

test.each([1, 2, 3, 4, 5])(
  'with the free staff, the wolf is beaten in under half a minute (seed %i)',
  (seed) => {
    const game = demo(seed);
    const ada = game.enter('Ada', { in: 'cave:cave', at: [23, 12] });
    game.give(ada, 'staff');
    play(ada, 'wield staff');

    ada.walk(23, 8);
    game.tickUntil(() => ada.lines.includes('The grey wolf attacks you!'));
    game.pass(29);
    expect(ada.lines).toContain('The grey wolf dies.');

    play(ada, 'take pelt from corpse', 'take axe from crate', 'wear pelt');
    expect(ada.does('wield axe').ok, 'it needs both hands').toBe(false);
  },
);

test('the sign says how to fight a rat and loot it', () => {
  const game = demo();
  const ada = game.enter('Ada', { in: 'cave:cave', at: [13, 20] });
  const [attack, loot] = [...play(ada, 'read sign').matchAll(/"(.+?)"/g)].map(([, command]) => command);

  play(ada, attack);
  game.pass(29);
  play(ada, loot);
  expect(ada.inventory()).toMatchObject([{ name: 'some coins', amount: 10 }]);
});

test("what is dropped in the cave is its dropper's alone for half a minute", () => {
  const game = demo();
  const [ada, bram] = ['Ada', 'Bram'].map((name) => game.enter(name, { in: 'cave:cave', at: [13, 20] }));
  game.give(ada, 'staff');
  play(ada, 'drop staff');

  game.pass(29);
  expect([ada.sees('staff'), bram.sees('staff')]).toEqual([true, false]);
  game.pass(2);
  expect(bram.sees('staff')).toBe(true);
});
