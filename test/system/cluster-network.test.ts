import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { RedisNetwork } from '../../src/social/redis-network.ts';
import { useChromium } from './support/browser.ts';
import { eventually, hop, password, register, useCluster } from './support/cluster.ts';
import { freePort } from './support/free-port.ts';
import { selfSign, startNginx } from './support/nginx.ts';
import { worldProcess } from './support/world-process.ts';

const startCluster = useCluster();
const openTab = useChromium();

test('behind the example nginx, clients play and hop over TLS, and cannot forge their address', async () => {
  const { folder, store, run } = await startCluster({ isStarted: false });
  const [port, ca] = [await freePort(), selfSign(folder)];
  const site = `https://127.0.0.1:${port}`;
  const worlds = await Promise.all(
    ['north', 'south'].map((name) =>
      worldProcess(folder, name, [
        '--store',
        store,
        '--tick',
        '50ms',
        '--proxy',
        '--public-url',
        `${site}/${name}/`,
      ]),
    ),
  );
  for (const world of worlds) onTestFinished(async () => void (await world.stop('SIGKILL')));
  await startNginx(folder, port, worlds);
  await Promise.all(worlds.map((world) => world.start()));

  const headers = { 'X-Forwarded-For': '127.9.9.9' };
  const openSocket = (url) => new WebSocket(url, { ca, headers, localAddress: '127.0.0.2' });
  const bram = await register({ url: `${site}/north/play` }, 'Bram', { openSocket });
  await hop(bram, worlds[1]);
  const { out } = await run('admin', 'who', '--world', 'south', '--json');
  expect(JSON.parse(out)).toMatchObject([{ name: 'Bram', address: '127.0.0.2' }]);

  const tab = await (await openTab(site, { ignoreHTTPSErrors: true })).enter('Register', 'Ada', password);
  await tab.type('hop south');
  await eventually(() => expect(bram.things().map(({ name }) => name)).toContain('Ada'));
});

test('no password of PostgreSQL or Redis is shown, whether it is wrong or badly written', async () => {
  const { folder, store, redis, run } = await startCluster({ isStarted: false });
  const withUser = (url, user) => url.replace(/\/\/(\w+@)?/, `//${user}@`);
  const refused = [
    ['--store', withUser(store, 'nobody:hunter2')],
    ['--store', withUser(store, 'tickwright:x/hunter2')],
    ['--store', 'memory', '--redis', withUser(redis.url, ':100%hunter2')],
    ['--store', 'memory', '--redis', withUser(redis.url, ':x/hunter2')],
  ];
  for (const flags of refused) {
    const { status, err } = await run('serve', '--port', '0', ...flags);
    expect([status > 0, err]).toEqual([true, expect.not.stringMatching(/hunter2|\n\s+at /)]);
  }

  const flags = [
    '--store',
    withUser(store, 'tickwright:hunter2'),
    '--redis',
    withUser(redis.url, 'nobody:hunter2'),
  ];
  const world = await worldProcess(folder, 'north', flags);
  onTestFinished(async () => void (await world.stop('SIGKILL')));
  await world.start();
  await eventually(() => expect(world.log).toContain('WRONGPASS'));
  expect(world.log).not.toContain('hunter2');
});

test('a rediss:// server is told the name that it was reached by', async () => {
  const names = [];
  const SNICallback = (name, done) => {
    names.push(name);
    done(new Error('That is all.'));
  };
  const server = createServer({ SNICallback }).listen(0, 'localhost');
  await once(server, 'listening');
  const network = new RedisNetwork(`rediss://localhost:${server.address().port}`, () => {});
  onTestFinished(() => network.close().then(() => void server.close()));
  network.open('north', () => {});
  await eventually(() => expect(names[0]).toBe('localhost'));
});
