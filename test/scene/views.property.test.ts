import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toldView, trueView } from './brute-force.ts';
import { bustle, ticksOfDeeds } from './bustle.ts';

test.each([
  ['with the default settings', {}],
  ['with private drops and a short view', { fields: 'PrivateDrops: 2s', rules: { viewDistance: 8 } }],
  ['with tiny messages', { limits: { serverMessageBytes: 200, unsentBytes: 70_000 } }],
])("after every tick, each client's copy equals a brute-force view, %s", (_, options) => {
  const play = (ticks) => {
    const { game, players, act } = bustle(options);
    for (const deeds of ticks) {
      for (const deed of deeds) act(deed);
      game.tick();
      for (const [name, player] of players) {
        if (player.status === 'playing' && game.world.players.named(name) && game.lineOf(player).isReading)
          expect(toldView(player)).toEqual(trueView(game.world, name));
      }
    }
  };
  const runs = Number(process.env.RUNS ?? 6);
  fc.assert(fc.property(ticksOfDeeds, play), { seed: 11, numRuns: runs, endOnFailure: true });
});
