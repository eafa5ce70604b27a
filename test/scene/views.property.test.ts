import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { test } from 'vitest';
import { toldView, trueView } from './brute-force.ts';
import { bustle, ticksOfDeeds } from './bustle.ts';

test.each([
  ['with the default settings', {}],
  ['with private drops and a short view', { fields: 'PrivateDrops: 2s', rules: { viewDistance: 8 } }],
  ['with tiny messages and clients that stall', { limits: { serverMessageBytes: 200, unsentBytes: 70_000 } }],
])("after every tick, each client's copy equals a brute-force view, %s", (_, options) => {
  const play = (ticks) => {
    const { game, players, act } = bustle(options);
    const isHere = (player) => player.status === 'playing' && game.world.players.named(player.name);
    const keepsUp = (line) => line.isReading && line.backlog <= game.world.limits.unsentBytes / 4;
    for (const deeds of ticks) {
      for (const deed of deeds) act(deed);
      const level = [...players.values()].filter((player) => isHere(player) && keepsUp(game.lineOf(player)));
      game.tick();
      for (const player of level.filter(isHere))
        deepStrictEqual(toldView(player), trueView(game.core, player.name));
    }
  };
  fc.assert(fc.property(ticksOfDeeds, play), { seed: 11, numRuns: 8, endOnFailure: true });
});
