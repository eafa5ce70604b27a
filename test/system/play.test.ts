import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/client/index.ts';
import { pathOf } from '../protocol/conformance/visit.ts';
import { emptyFolder, run, serving, tickwright } from './support/game-folder.ts';

/** A real server on the conformance stream's small zone. */
function servingYard(options = '--store memory', folder = emptyFolder()) {
  const content = `--zones "${pathOf('zones')}" --schemas "${pathOf('schemas')}"`;
  return serving(`exec ${tickwright} serve --guests --tick 20ms ${content} ${options}`, folder);
}

function started(command) {
  const child = spawn(`exec ${command}`, { shell: true });
  const exit = once(child, 'close').then(([status]) => status);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  onTestFinished(() => void child.kill());
  return {
    exit,
    output: () => output,
    type: (keys) => child.stdin.write(keys),
    shows: (text) => expect.poll(() => output, { timeout: 20_000 }).toContain(text),
  };
}

/** `script` puts a terminal under it. */
const onTerminal = (command) => started(`script -qec '${command}' /dev/null`);

test('a pipe saved on Windows runs each command in turn, and ends with the pipe', async () => {
  const { url } = await servingYard();
  const output = run(
    `printf '\\357\\273\\277get coins\\r\\n\\r\\ninventory\\r\\nmap' | ${tickwright} play ${url}`,
    '.',
  );
  expect(output).toMatch(/You get some coins[\s\S]*You are carrying:\s+some coins[\s\S]*Yard, at 4,2/);
});

test('two players see each other take and drop, and quitting ends a pipe that is still open', async () => {
  const { url } = await servingYard();
  const ada = started(`${tickwright} play ${url} --name Ada`);
  await ada.shows('Yard');
  run(`printf 'get bag\\ndrop bag\\n' | ${tickwright} play ${url} --name Bram`, '.');
  await ada.shows('Bram gets a bag.\nBram drops a bag.');

  ada.type('quit\n');
  expect(await ada.exit).toBe(0);
});

test('a refused login and a takeover each say why, and fail', async () => {
  const { url } = await servingYard();
  const account = `env TICKWRIGHT_PASSWORD='open sesame' ${tickwright} play ${url} --name Ada`;
  const stranger = started(account);
  expect([await stranger.exit, stranger.output()]).toEqual([1, expect.stringMatching(/password/i)]);

  const ada = started(`${account} --register`);
  await ada.shows('Yard');
  (await connect(url, { name: 'Ada', password: 'open sesame' })).close();
  expect([await ada.exit, ada.output()]).toEqual([1, expect.stringContaining('taken over')]);
});

test('on a terminal the password is not shown, and play goes on through a restart of the server', async () => {
  const folder = emptyFolder();
  const first = await servingYard('--store world.db', folder);
  const ada = onTerminal(`${tickwright} play ${first.url} --name Ada --register`);
  for (const prompt of ['Password: ', 'Again: ']) {
    await ada.shows(prompt);
    ada.type('open sesame\r');
  }
  await ada.shows('Yard');
  ada.type('get bag\r');
  await ada.shows('You get a bag.');

  await first.stop('SIGTERM');
  await ada.shows('Reconnecting');
  ada.type('drop bag\r');
  await servingYard(`--store world.db --port ${new URL(first.url).port}`, folder);
  await ada.shows('You drop a bag.');

  ada.type('\x04');
  expect(await ada.exit).toBe(0);
  expect(ada.output()).not.toContain('sesame');
});
