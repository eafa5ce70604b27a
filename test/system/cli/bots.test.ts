import { expect, test } from 'vitest';
import { loadGame } from '../../../src/cli/load-game.ts';
import { memoryFiles } from '../../../src/content/files/memory-files.ts';
import { createWorld } from '../../../src/game/create-world.ts';
import { populate } from '../../../src/game/populate.ts';
import { defaultLimits } from '../../../src/problems/limits.ts';
import { GameRunner } from '../../../src/server/loop/game-runner.ts';
import { LocalBots } from '../../../src/testing/bots/local-bots.ts';
import { runBots } from '../../../src/testing/bots/run-bots.ts';
import { YARD } from '../../server/rig.ts';
import { gameFolder, serveFolder, zoneOf } from '../../server/sockets.ts';

const ROOMS =
  'Ref: HALL\nName: Hall\nStart:\nExits: E→DEN\nInventory: COINS\n%%\nRef: DEN\nName: Den\nExits: W→HALL\n';
const COINS = YARD.slice(YARD.indexOf('%%'));
const load = { count: 20, sample: 5, rampMs: 0, durationMs: 300 };
const quietly = (_total, _unit, work) => work({ update() {} });

test.each([
  ['a map', YARD],
  ['rooms', ROOMS + COINS],
])('bots move about %s, and take and drop', async (_, zone) => {
  const files = memoryFiles({
    'zones/a.wrj': zoneOf(zone),
    'zones/test.map': `${'.'.repeat(64)}\n`.repeat(8),
  });
  const game = await loadGame({ zones: 'zones', limits: defaultLimits, rules: {} }, files);
  const stage = new GameRunner(populate(createWorld({ ...game, onError: expect.unreachable })), {});
  const localBots = new LocalBots(stage);
  for (let count = 0; count < 10; count++) localBots.add();
  const { players, components } = stage.game.world;
  const spots = new Set();
  for (let tick = 0; tick < 300; tick++) {
    stage.tick();
    localBots.play();
    const { entity } = players.named('Bot0');
    spots.add(`${components.Locate.parent[entity]} ${components.Locate.x[entity]}`);
  }
  expect(spots.size).toBeGreaterThan(1);
  expect(stage.game.eventCounts.get('get')).toBeGreaterThan(3);
  expect(stage.game.eventCounts.get('drop')).toBeGreaterThan(3);
});

test('bots on real sockets all get in, and none is dropped or finds its scene wrong', async () => {
  const { url } = await serveFolder(gameFolder());
  const report = await runBots({ ...load, url: `${url}/play` }, quietly);
  expect(report).toMatchObject({ connected: 20, checked: 5, failed: 0, dropped: 0, mismatches: 0 });
});

test('bots that are turned away or dropped are counted, with the reason', async () => {
  const server = await serveFolder(gameFolder(), { limits: { connections: 8 } });
  const stopMidway = (total, unit, work) => {
    if (unit === 'seconds') void server.stop();
    return quietly(total, unit, work);
  };
  const report = await runBots({ ...load, url: `${server.url}/play`, durationMs: 60_000 }, stopMidway);
  expect(report.failed).toBeGreaterThan(0);
  expect([report.dropped, report.reasons.restarting]).toEqual([report.connected, report.connected]);
});

test('a game without guests is found out by the first bot', async () => {
  const { url } = await serveFolder(gameFolder(), { guests: false });
  await expect(runBots({ ...load, url: `${url}/play` }, quietly)).rejects.toThrow(
    /No bot can enter .*guests/i,
  );
});
