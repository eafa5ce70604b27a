import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { emptyFolder, run, serving, tickwright } from './support/game-folder.ts';

const walkthrough = readFileSync('docs/profiling.md', 'utf8').split('\n## ')[1];
const blocks = (language) =>
  [...walkthrough.matchAll(RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text.trim());
const typed = (script, folder) => run(script.replaceAll('tickwright ', `${tickwright} `), folder);

/** The tree that the page draws. */
function treeIn(folder) {
  const page = readFileSync(join(folder, 'flamegraph.html'), 'utf8');
  return JSON.parse(`[${/^\s*visualizer\((\{"merged".*)\)$/m.exec(page)[1]}]`)[0].merged;
}

const on = (frame, name) => frame.children.find((child) => child.name.startsWith(`${name} `));
const above = (frame, name) =>
  on(frame, name) ?? frame.children.map((child) => above(child, name)).find(Boolean);

test('the walkthrough leads from a slow tick in the log to its frame in the flame graph', async () => {
  const folder = emptyFolder();
  const [[game], [serve, play, replay, profile, compare]] = [blocks('ts'), blocks('sh')];
  writeFileSync(join(folder, 'game.ts'), game);

  const words = [resolve('dist/cli/main.js'), ...serve.split(' ').slice(1)];
  const server = spawn(process.execPath, words, {
    cwd: folder,
    env: { ...process.env, TICKWRIGHT_PORT: '0' },
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  let log = '';
  server.stderr.on('data', (text) => {
    log += text;
  });
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  typed(`${play} ${url}`, folder);
  const slowTick = /"tick":(\d+),"ms":[\d.]+,"gcMs":[\d.]+,"parts":\{"callEventHooks"/;
  await vi.waitFor(() => expect(log).toMatch(slowTick), { timeout: 60_000 });
  const [, slow] = slowTick.exec(log);
  expect(typed(replay, folder)).toContain('It matches.');
  server.kill('SIGINT');
  await once(server, 'close');
  expect(typed(`tickwright replay .tickwright/dumps/main-slow-${slow}.rec`, folder)).toContain('It matches.');

  expect(typed(profile.replaceAll('57', slow), folder)).toMatch(RegExp(`^Tick ${slow} .*\ncallEventHooks `));
  const tick = on(treeIn(join(folder, 'before')), 'tick');
  const hook = above(on(tick, 'callEventHooks'), 'drawLottery');
  // 0x shows a frame from a .ts file only under such a name.
  expect(hook.name).toBe('drawLottery game.ts:8.');
  expect(on(hook, 'isPrime').value).toBeGreaterThan(tick.value / 2);

  writeFileSync(join(folder, 'game.ts'), game.replace('factor < number', 'factor * factor <= number'));
  expect(typed(compare.replaceAll('57', slow), folder)).toMatch(
    /^ms a tick .*\ncallEventHooks +[\d.]+ +[\d.]+ +-/m,
  );
}, 180_000);

test('simulated players are profiled, with each system one frame on the tick', () => {
  const folder = emptyFolder();
  typed('tickwright profile --players 100 --ticks 200 --out it | head -1', folder);
  const tree = treeIn(join(folder, 'it'));
  for (const system of ['advancePlayers', 'encodeViews']) expect(on(on(tree, 'tick'), system)).toBeDefined();
  expect(JSON.stringify(tree)).not.toContain('brain.js');
}, 120_000);

test('a server under bots is profiled live, and what it recorded matches after it is killed', async () => {
  const folder = emptyFolder();
  const server = await serving(`${tickwright} serve --guests --tick 50ms --record run.rec`, folder);
  const report = JSON.parse(typed(`tickwright bots ${server.url} --count 100 --duration 3s --json`, folder));
  expect(report).toMatchObject({ connected: 100, dropped: 0, mismatches: 0 });
  expect(report.latencyMs.p50).toBeGreaterThan(0);

  expect(typed('tickwright profile --live --duration 2s --out live', folder)).toContain('sendViews');
  expect(treeIn(join(folder, 'live')).children).not.toEqual([]);
  expect(JSON.parse(typed('tickwright admin ticks --json', folder))[0].tick).toBe(1);

  await server.stop('SIGKILL');
  const replayed = JSON.parse(typed('tickwright replay run.rec --json', folder));
  expect(replayed).toMatchObject({ matches: true, complete: false });
  expect(replayed.ticks).toBeGreaterThanOrEqual(report.lastTick);
}, 180_000);
