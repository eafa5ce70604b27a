import { done } from 'tickwright';
import { simulate } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { runIn } from '../../cli/run-in.ts';
import { market } from '../../testing/simulated-market.ts';

test('the same seed gives the same run, and another seed does not', async () => {
  const run = (seed) => simulate({ ...market, seed, ticks: 250 });
  const [first, again, other] = [await run(3), await run(3), await run(4)];
  expect(first.violations).toEqual([]);
  expect(first.actions).toBeGreaterThan(200);
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
});

test('a verb that no menu offers and no behaviour teaches is tried all the same', async () => {
  const hum = { name: 'hum', fields: { notes: { type: 'u8', min: 1 } }, run: () => done };
  const { succeeded } = await simulate({ game: { plugins: [], verbs: [hum] }, ticks: 150, worlds: 1 });
  expect(succeeded.hum).toBeGreaterThan(0);
});

test('a plan that is no whole number is refused', async () => {
  await expect(simulate({ ticks: 0.5 })).rejects.toThrow('ticks is a whole number of 1 or more, not 0.5.');
  await expect(simulate({ worlds: 17 })).rejects.toThrow('worlds is at most 16, not 17.');
});

test("an exception in the game's code ends the command with the seed, the tick and how to repeat it", () => {
  const game = `export default { systems: [function rot(world) { if (world.tick === 9) throw new Error('Rotten.'); }] };`;
  const words = ['simulate', '--seed', '5', '--ticks', '50', '--game', 'my game.js'];
  const { status, stdout } = runIn({ 'my game.js': game }, ...words);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Seed 5 failed at tick \d+:\n {2}The game's rot threw: Error: Rotten\./);
  expect(stdout).toContain(
    "Repeat it with: tickwright simulate --seed 5 --ticks 50 --players 6 --worlds 2 --game 'my game.js'\n",
  );
});
