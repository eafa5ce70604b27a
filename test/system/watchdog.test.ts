import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { connect } from 'tickwright/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { emptyFolder, run, tickwright } from './support/game-folder.ts';

const GAME = `import { writeSync } from 'node:fs';
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}
function obey(world, { text }) {
  if (text === 'for ever') while (true);
  if (text !== 'a moment') return;
  writeSync(2, 'In the tick.\\n');
  spin(500);
}
spin(Number(process.env.SLOW_START ?? 0));
export default { hooks: { events: { say: obey } } };`;

async function start(env = {}) {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'game.js'), GAME);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const words = [
    resolve('dist/cli/main.js'),
    'serve',
    '--guests',
    '--port=0',
    '--tick=50ms',
    '--hung-tick=1s',
  ];
  const server = spawn(process.execPath, words, { cwd: folder, env: { ...process.env, ...env } });
  onTestFinished(() => void server.kill('SIGKILL'));
  const log = [];
  server.stderr.on('data', (text) => log.push(...String(text).trim().split('\n')));
  const closed = once(server, 'close');
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const ada = await connect(url, { name: 'Ada', guest: true });
  onTestFinished(() => void ada.close());
  return { folder, server, log, closed, ada };
}

test('an endless loop is logged with its stack, dumped with its inputs, and ends the process with 1', async () => {
  const { folder, log, closed, ada } = await start();
  void ada.command('say for ever');

  expect(await closed).toEqual([1, null]);
  const [hung, dumped] = log.slice(-2).map((line) => JSON.parse(line));
  expect(hung).toMatchObject({ msg: expect.stringContaining('A tick has hung') });
  expect(hung.stack).toMatch(/^ +at \S*obey .*game\.js.*:6:/);
  expect(dumped).toMatchObject({ file: join('.tickwright', 'dumps', `main-hung-${hung.tick}.rec`) });

  const replay = `${tickwright} replay ${dumped.file} --hung-tick 500ms`;
  expect(() => run(replay, folder)).toThrow(RegExp(`Tick ${hung.tick} has hung.\\n +at \\S*obey`));
  writeFileSync(join(folder, 'game.js'), GAME.replace('while (true)', 'return'));
  expect(JSON.parse(run(`${replay} --json`, folder))).toMatchObject({ matches: true, ticks: hung.tick });
}, 120_000);

test('a slow start, and a process that is stopped in the middle of a tick, are left alone', async () => {
  const { server, log, closed, ada } = await start({ SLOW_START: '1500' });
  const saying = ada.command('say a moment');
  await vi.waitFor(() => expect(log).toContain('In the tick.'), { timeout: 30_000, interval: 5 });
  server.kill('SIGSTOP');
  await delay(2000);
  server.kill('SIGCONT');

  expect(await saying).toMatchObject({ ok: true });
  server.kill('SIGTERM');
  expect(await closed).toEqual([0, null]);
}, 120_000);
