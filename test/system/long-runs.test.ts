import { readFileSync } from 'node:fs';
import { scenario } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../support/random-play.ts';

const data = process.env.TICKWRIGHT_REFERENCE_DATA;
const zone = (name) => readFileSync(`${data}/wolfmud/zones/${name}.wrj`, 'utf8');

/** Checks the invariants every ten minutes, and fails on any logged error. Returns the entity counts. */
function runForADay(game) {
  return Array.from({ length: 24 * 6 }, () => {
    game.pass(600);
    return game.core.entities.count;
  });
}

test('many long games of random actions keep every link, body and unit right', () => {
  playAtRandom({ seed: 2, numRuns: 150 });
});

describe.skipIf(!data)('for 24 hours', () => {
  test("WolfMUD's zone for breaking resets holds the invariants, within a bound on its things", () => {
    const game = scenario({
      files: { 'zones/reset.wrj': zone('reset').replace('Disabled: TRUE', 'Disabled: FALSE') },
    });
    const atStart = game.core.entities.count;
    // Copies that are left lying about are cleaned up, so only what the two testers carry can pile up.
    expect(Math.max(...runForADay(game))).toBeLessThan(atStart + 2 * game.world.limits.thingsCarried);
    for (const kind of ['reset', 'cleanup', 'get', 'put', 'take', 'junk'])
      expect(game.game.eventCounts.get(kind), kind).toBeGreaterThan(100);
  });

  test("WolfMUD's stock zones hold them with their NPCs acting and fighting", () => {
    const names = ['zinara', 'zinara_south', 'zinara_caves'];
    const game = scenario({
      files: Object.fromEntries(names.map((name) => [`zones/${name}.wrj`, zone(name)])),
    });
    const atStart = game.core.entities.count;
    // Only corpses come and go.
    expect(Math.max(...runForADay(game))).toBeLessThan(atStart + 10);
    for (const kind of ['act', 'exit', 'blow', 'death', 'reset'])
      expect(game.game.eventCounts.get(kind), kind).toBeGreaterThan(20);
  });
});
