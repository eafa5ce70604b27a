import { expect, onTestFinished, test } from 'vitest';
import { gameFolder } from '../server/sockets.ts';
import { eventually } from './support/cluster.ts';
import { tickwright, worldProcess } from './support/world-process.ts';

const GLIBC = "version `GLIBC_2.38' not found";

/** A game whose own copies of these packages fail as they do on an older Linux. */
function gameWithBroken(...packages: string[]) {
  const files = packages.flatMap((name) => [
    [`node_modules/${name}/package.json`, '{ "main": "index.js" }'],
    [`node_modules/${name}/index.js`, `throw new Error(${JSON.stringify(GLIBC)});`],
  ]);
  return gameFolder(Object.fromEntries(files)).folder;
}

async function started(folder: string, ...flags: string[]) {
  const world = await worldProcess(folder, 'main', ['--store', 'memory', ...flags]);
  onTestFinished(async () => void (await world.stop()));
  await world.start();
  await eventually(() => expect(world.log).toContain('The world is running.'));
  return world;
}

test.each([[[]], [['--gateways', '1']]])(
  "the makers' build does not fail in silence, with %j",
  async (flags) => {
    const { log } = await started(gameWithBroken('uWebSockets.js'), ...flags);
    expect(log).toMatch(/uWebSockets.js does not load on Node .*GLIBC_2.38.*Sockets use /);
  },
);

test('a server that falls back to ws says why, and what to install', async () => {
  const folder = gameWithBroken('uWebSockets.js', 'uws-pack');
  const { log } = await started(folder);
  expect(log).toMatch(/uws-pack does not load.*npm install uNetworking\/uWebSockets.js#.*Sockets use ws/);
  expect((await started(folder, '--transport', 'ws')).log).not.toContain('Sockets use');
});

test.each([
  ['--transport', 'uws'],
  ['--gateways', '1'],
])('%s %s is refused with the cause, if no uWebSockets.js loads', async (...flags) => {
  const folder = gameWithBroken('uWebSockets.js', 'uws-pack');
  const { status, err } = await tickwright(folder, 'serve', '--port', '0', '--store', 'memory', ...flags);
  expect(status).toBe(1);
  expect(err).toContain(GLIBC);
  expect(err).toContain('npm install uNetworking/uWebSockets.js#');
});
