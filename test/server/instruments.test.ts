import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askAdmin } from '../../src/cli/admin/ask-admin.ts';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { reportOf, TickTimings } from '../../src/server/instruments/tick-timings.ts';
import { GameRunner } from '../../src/server/loop/game-runner.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { enter, eventually, gameFolder, serveFolder } from './sockets.ts';

async function serving(options = {}) {
  const game = gameFolder();
  const server = await serveFolder(game, options);
  const [endpoint] = runningServers(join(game.folder, '.tickwright'));
  return { ...server, endpoint, admin: `http://127.0.0.1:${server.adminPort}` };
}

test("a tick's time is charged to its systems by name, and a collection to the tick that it interrupted", () => {
  let nowMs = 0;
  function dawdle() {
    nowMs += 30;
  }
  const timings = new TickTimings({ now: () => nowMs });
  const stage = new GameRunner(scenario().core, { systems: [dawdle] }, timings);
  for (let count = 0; count < 1600; count++) {
    stage.tick();
    nowMs += 5;
    timings.lapOf('save');
    timings.end();
    nowMs += 165;
  }
  timings.noteCollection(nowMs - 390, 7);
  timings.noteCollection(nowMs - 100, 9);

  const [before, last] = timings.recent.slice(-2).map(reportOf);
  expect(before).toMatchObject({ ms: 35, gcMs: 7 });
  expect(last).toMatchObject({ tick: stage.game.world.tick, gcMs: 0 });
  expect(Object.entries(last.parts).slice(0, 2).flat()).toEqual(['dawdle', 30, 'save', 5]);
  expect(timings.recent).toHaveLength(1500);
});

test('a scrape counts players, bytes and closed sockets, and times each system', async () => {
  const { url, admin } = await serving();
  const [ada] = [await enter(url, { name: 'Ada' }), await enter(url, { name: 'Bram' })];
  await ada.logout();
  const scrape = async () => (await fetch(`${admin}/metrics`)).text();
  await eventually(async () => expect(await scrape()).toMatch(/^tickwright_connections 1$/m));

  const metrics = await scrape();
  expect(metrics).toMatch(/^tickwright_players 1$/m);
  expect(metrics).toMatch(/^tickwright_closed_connections_total\{reason="logged-out"} 1$/m);
  expect(metrics).toMatch(/^tickwright_system_seconds_count\{system="sendViews"} [1-9]/m);
  expect(Number(/^tickwright_sent_bytes_total (\d+)/m.exec(metrics)[1])).toBeGreaterThan(ada.receivedBytes);
});

test('only metrics and health need no token, and only under a loopback name', async () => {
  const { admin, endpoint } = await serving();
  const statusOf = (path, headers = {}) =>
    new Promise((resolve) => get(admin + path, { headers }, (answer) => resolve(answer.resume().statusCode)));
  expect(await (await fetch(`${admin}/health`)).json()).toMatchObject({ status: 'running' });
  expect([await statusOf('/ticks'), await statusOf('/who')]).toEqual([401, 401]);
  expect(await statusOf('/metrics', { Host: 'game.example' })).toBe(401);
  expect(
    await statusOf('/metrics', { Host: 'game.example', Authorization: `Bearer ${endpoint.token}` }),
  ).toBe(200);
});

test('a live profile waits for a slow tick, one at a time, and that tick is logged and kept', async () => {
  // Longer than a busy machine holds up some other tick.
  const slowTick = 1000;
  let isDue = false;
  function stumble() {
    for (const endMs = performance.now() + (isDue ? slowTick + 10 : 0); performance.now() < endMs; );
    isDue = false;
  }
  const { endpoint, logged } = await serving({ game: { systems: [stumble] }, slowTick });
  const asks = [1, 2].map(() => askAdmin(endpoint, '/profile', { forMs: 20_000, untilSlow: true }));
  await expect(Promise.race(asks)).rejects.toThrow('being profiled already');
  isDue = true;

  const { profile, summary } = await (await Promise.any(asks)).json();
  expect(summary.ticks).toBe(1);
  expect(summary.parts.stumble).toBeGreaterThan(slowTick);
  expect(profile.endTime - profile.startTime).toBeLessThan((summary.ms + 11) * 1000);
  expect(profile.samples.length).toBeGreaterThan(0);
  await eventually(() =>
    expect(logged.join()).toMatch(RegExp(`slow.*"tick":${summary.firstTick},.*"stumble"`)),
  );
  const ticks = await (await askAdmin(endpoint, '/ticks')).json();
  expect(ticks.find(({ tick }) => tick === summary.firstTick).ms).toBe(summary.ms);
});
