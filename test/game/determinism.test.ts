import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bustle, ticksOfDeeds } from '../scene/bustle.ts';

const [script] = fc.sample(ticksOfDeeds, { seed: 4, numRuns: 1 });

/** Plays the script in several worlds, a tick of each in turn, and hashes all that each one's clients were sent. */
function playSideBySide(seeds: number[]): string[] {
  const runs = seeds.map((seed) => ({ ...bustle({ seed }), lines: new Set() }));
  for (const deeds of script) {
    for (const { game, players, act, lines } of runs) {
      for (const deed of deeds) act(deed);
      game.tick();
      for (const [name, player] of players)
        if (player.status === 'playing' && game.world.players.named(name)) lines.add(game.lineOf(player));
    }
  }
  return runs.map(({ lines }) => {
    const sent = Buffer.concat([...lines].flatMap(({ received }) => received));
    expect(sent.length).toBeGreaterThan(10_000);
    return createHash('sha256').update(sent).digest('hex');
  });
}

test('equal seeds and inputs give equal bytes, whatever other worlds share the process', () => {
  const [alone] = playSideBySide([1]);
  const [first, other, second] = playSideBySide([1, 2, 1]);
  expect([first, second]).toEqual([alone, alone]);
  expect(other).not.toBe(alone);
});
