import { expect, test } from 'vitest';
import { farm } from './farm.ts';

test('a farmer grows hungry, only they can tell, and a pie helps', () => {
  const game = farm();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  game.pass(800);
  expect(ada.self.components.Hunger).toEqual({ fullness: 20 });
  expect(ada.hears()).toContain('Your stomach rumbles.');
  expect(bram.seen('Ada')[0].components.Hunger).toBeUndefined();

  game.give(ada, 'pie', 2);
  ada.does('eat pie');
  expect(ada.self.components.Hunger).toEqual({ fullness: 80 });
  ada.does('eat pie');
  expect(ada.self.components.Hunger).toEqual({ fullness: 100 });
});

test('an empty stomach hurts, but never kills', () => {
  const game = farm();
  const ada = game.enter('Ada');
  game.world.components.Hunger.fullness[game.entityOf(ada)] = 0;
  game.pass(900);

  expect(ada.self.components.Health.current).toBeLessThan(4);
  expect(ada.hears()).not.toContain('You die.');
});

test("the pantry keeps each farmer's things apart, and over a logout", () => {
  const game = farm();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  game.give(ada, 'wheat', 4);
  ada.does('put wheat in pantry');
  expect(ada.carrying('wheat')).toBe(0);
  expect(bram.does('take wheat from pantry').ok).toBe(false);

  ada.does('quit');
  const again = game.enter('Ada');
  again.does('take 3 wheat from pantry');
  expect(again.carrying('wheat')).toBe(3);
});

test("Aunt Tansy's supper is grown, caught, baked and paid for once", () => {
  const game = farm();
  const ada = game.enter('Ada');
  const does = (...commands: string[]) => {
    for (const command of commands) expect(ada.does(command), command).toMatchObject({ ok: true });
  };

  does('talk Tansy', '1');
  expect(ada.self.components.Quest).toEqual({ supper: 'promised' });
  expect(ada.does('talk Tansy').lines.join()).not.toContain('Here it is.');

  does('get seeds', 'use plot', 'get worms', 'walk 16 10', 'cast 3');
  game.pass(40);
  does('get wheat', 'craft millstone', 'craft oven', 'talk Tansy', '1');
  expect(ada.self.components.Quest).toEqual({ supper: 'served' });
  expect([ada.carrying('pie'), ada.carrying('coins')]).toEqual([0, 20]);

  game.give(ada, 'pie');
  does('talk Tansy', '1');
  expect([ada.carrying('pie'), ada.carrying('coins')]).toEqual([1, 20]);
});
