import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { RedisNetwork } from '../../src/social/redis-network.ts';
import { eventually, useCluster } from './support/cluster.ts';
import { worldProcess } from './support/world-process.ts';

const startCluster = useCluster();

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
