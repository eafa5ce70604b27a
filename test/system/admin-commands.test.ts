import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { PASSWORD } from '../server/rig.ts';
import { enter, gameFolder, serveFolder } from '../server/sockets.ts';
import { startPostgres } from './support/postgres.ts';

function run({ folder }, ...args) {
  return new Promise((done) =>
    execFile(process.execPath, [resolve('dist/cli/main.js'), ...args], { cwd: folder }, (error, out, err) =>
      done({ status: error?.code ?? 0, out, err }),
    ),
  );
}

test('a moderator follows and takes coins from the command line, across worlds on PostgreSQL', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const game = gameFolder();
  const south = await serveFolder(game, { store: postgres.url, world: 'south' });
  const north = await serveFolder(game, { store: postgres.url, world: 'north' });
  const admin = (world, ...args) => run(game, 'admin', '--world', world, ...args);
  const ada = await enter(north.url, { name: 'Ada', password: PASSWORD, register: true });

  const [id] = JSON.parse((await admin('north', 'give', 'ada', 'coins', '50', '--json')).out).ids;
  await admin('north', 'set', `#${id}`, 'Named', 'name=loot\nBanned.\x1b[2J');
  const name = 'loot\\u000aBanned.\\u001b[2J';
  expect((await admin('north', 'find', 'loot')).out).toContain(`${name} (50) #${id}  TEST:COINS  in Ada`);
  expect((await admin('south', 'character', 'Ada')).out).toMatch(
    /in the world north\.\n.*\nPack:\n {2}loot.* \(50\)/,
  );
  expect((await admin('south', 'take', 'Ada', `${id}`, '20')).out).toBe(`Took ${name} (20) from Ada.\n`);

  await ada.logout();
  expect(await admin('south', 'take', 'Ada', 'COINS', '31')).toMatchObject({
    status: 1,
    err: expect.stringContaining('has only 30'),
  });
  await admin('south', 'take', 'Ada', 'COINS', '5');
  expect(JSON.parse((await admin('north', 'character', 'Ada', '--json')).out)).toMatchObject({
    world: null,
    pack: [{ id, amount: 25 }],
  });
  expect((await run(game, 'audit', '--store', postgres.url)).status).toBe(0);

  const [{ token }] = runningServers(`${game.folder}/.tickwright`).filter(({ world }) => world === 'south');
  const list = (headers) =>
    fetch(`http://127.0.0.1:${south.adminPort}/players/list`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ text: 'AD', online: false }),
    });
  expect((await list({})).status).toBe(401);
  expect(await (await list({ Authorization: `Bearer ${token}` })).json()).toMatchObject({
    total: 1,
    rows: [{ name: 'Ada', leftMs: expect.any(Number) }],
  });
});
