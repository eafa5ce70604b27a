import { afterAll, beforeAll, expect, test } from 'vitest';
import { askAdmin } from '../../src/cli/admin/ask-admin.ts';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { PASSWORD } from '../server/rig.ts';
import { enter, eventually, gameFolder, serveFolder } from '../server/sockets.ts';
import { startPostgres } from './support/postgres.ts';
import { startRedis } from './support/redis.ts';

let postgres;
let redis;

beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
});

afterAll(() => Promise.all([postgres?.remove(), redis?.stop()]));

async function twoWorlds() {
  const game = gameFolder();
  const shared = { store: await postgres.createDatabase(), redis: redis.url };
  const north = await serveFolder(game, { ...shared, world: 'north' });
  const south = await serveFolder(game, { ...shared, world: 'south' });
  const ada = await enter(north.url, { name: 'Ada', password: PASSWORD, register: true });
  return { game, north, south, ada };
}

test('a client follows a hop with its belongings, and a ban made in the world it left finds it', async () => {
  const { game, north, ada } = await twoWorlds();
  await ada.command('get 4 coins');
  expect((await ada.hop('south')).ok).toBe(true);
  await eventually(() => expect([ada.status, ada.session.world]).toEqual(['playing', 'south']));
  expect(ada.inventory()).toMatchObject([{ amount: 4 }]);
  await expect(enter(north.url, { name: 'Ada', password: PASSWORD })).rejects.toMatchObject({
    reason: 'elsewhere',
  });

  const closed = new Promise((done) => ada.on('close', done));
  const endpoint = runningServers(`${game.folder}/.tickwright`).find(({ world }) => world === 'north');
  await askAdmin(endpoint, '/ban', { name: 'Ada' });
  expect((await closed).reason).toBe('banned');
});

test('while PostgreSQL is away the world pauses, and then goes on with nothing lost', async () => {
  const { south, ada } = await twoWorlds();
  const lines = [];
  ada.on('line', (line) => lines.push(line));
  await postgres.stop();
  // The world may pause before this or after it.
  const early = ada.command('get 1 coin');
  await eventually(() => expect(lines.join()).toContain('The world is paused'));
  const waiting = ada.command('get 2 coins');
  await postgres.start();

  expect(await Promise.all([early, waiting])).toMatchObject([{ ok: true }, { ok: true }]);
  expect((await ada.logout()).ok).toBe(true);
  await eventually(async () => {
    const again = await enter(south.url, { name: 'Ada', password: PASSWORD });
    expect(again.inventory()).toMatchObject([{ amount: 3 }]);
  });
});
