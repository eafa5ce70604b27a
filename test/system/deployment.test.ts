import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { useChromium } from './support/browser.ts';
import { eventually, hop, password, register, useCluster } from './support/cluster.ts';
import { freePort } from './support/free-port.ts';
import { startNameServer } from './support/name-server.ts';
import { selfSign, startNginx } from './support/nginx.ts';
import { worldProcess } from './support/world-process.ts';

const startCluster = useCluster();
const openTab = useChromium();

/** As deploy/compose.yaml has them: two worlds on one port of two addresses, which nginx finds by name. */
async function worldsBehindNginx() {
  const { folder, store, run } = await startCluster({ isStarted: false });
  const addresses = { north: '127.0.0.3', south: '127.0.0.4' };
  const ports = { site: await freePort(), worlds: await freePort(), names: await startNameServer(addresses) };
  const [site, ca] = [`https://127.0.0.1:${ports.site}`, selfSign(folder)];
  const startWorld = async ([name, host]) => {
    const flags = ['--store', store, '--tick', '50ms', '--host', host, '--proxy'];
    const world = await worldProcess(
      folder,
      name,
      [...flags, '--public-url', `${site}/${name}/`],
      ports.worlds,
    );
    onTestFinished(async () => void (await world.stop('SIGKILL')));
    await world.start();
    return world;
  };
  const startWorlds = (at) => Promise.all(Object.entries(at).map(startWorld));
  await startNginx(folder, ports);
  return { site, ca, addresses, run, startWorlds, worlds: await startWorlds(addresses) };
}

test('behind the example nginx, clients play and hop over TLS, and cannot forge their address', async () => {
  const { site, ca, run, worlds } = await worldsBehindNginx();
  const headers = { 'X-Forwarded-For': '127.9.9.9', Cookie: 'c'.repeat(12_000) };
  const openSocket = (url) => new WebSocket(url, { ca, headers, localAddress: '127.0.0.2' });
  const bram = await register({ url: `${site}/north/play` }, 'Bram', { openSocket });
  await hop(bram, worlds[1]);
  const { out } = await run('admin', 'who', '--world', 'south', '--json');
  expect(JSON.parse(out)).toMatchObject([{ name: 'Bram', address: '127.0.0.2' }]);

  const [withoutSlash] = await once(get(`${site}/south`, { ca, agent: false }), 'response');
  expect(withoutSlash.resume().headers.location).toBe('/south/');

  const tab = await (await openTab(site, { ignoreHTTPSErrors: true })).enter('Register', 'Ada', password);
  await tab.type('hop south');
  await eventually(() => expect(bram.things().map(({ name }) => name)).toContain('Ada'));
});

test("when worlds come back at each other's addresses, a player of the north returns to the north", async () => {
  const { site, ca, addresses, worlds, startWorlds } = await worldsBehindNginx();
  const refusals = [];
  const openSocket = (url) => new WebSocket(url, { ca }).on('error', ({ message }) => refusals.push(message));
  const ada = await register({ url: `${site}/north/play` }, 'Ada', { openSocket });

  await Promise.all(worlds.map((world) => world.stop()));
  const swapped = { north: addresses.south, south: addresses.north };
  await startWorlds(swapped);
  await eventually(() => expect(refusals.at(-1)).toContain('421'));
  Object.assign(addresses, swapped);
  await eventually(() => expect([ada.status, ada.session.world]).toEqual(['playing', 'north']));
});

test('a world on PostgreSQL goes over to new code, and its player plays on', async () => {
  const { folder, north, run, audit } = await startCluster({ isStarted: false });
  const greetWith = (word) =>
    writeFileSync(
      join(folder, 'game.ts'),
      `import { defineGame, defineVerb, done, tell } from 'tickwright';
      const run = ({ world }, player) => (tell(world, player, '${word}'), done);
      export default defineGame({ verbs: [defineVerb({ name: 'greet', run })] });`,
    );
  greetWith('Hello.');
  await north.start();
  const ada = await register(north, 'Ada', { reconnectMs: 0 });
  await ada.command('get 3 coins');

  greetWith('Welcome.');
  expect(await run('admin', 'restart')).toMatchObject({ status: 0, err: '' });
  expect((await ada.command('greet')).lines).toEqual(['Welcome.']);
  expect(ada.inventory()).toMatchObject([{ amount: 3 }]);
  await ada.logout();
  await audit();
});

test('a role that may not make tables is told the cure, and the cure works', async () => {
  const { folder, store, run } = await startCluster({ isStarted: false });
  const superuser = new pg.Client(store);
  await superuser.connect();
  onTestFinished(() => superuser.end());
  await superuser.query('CREATE ROLE plain LOGIN');
  const asPlain = store.replace('tickwright@', 'plain@');

  const missing = await run('serve', '--port', '0', '--store', `${asPlain}_not`);
  expect(missing).toMatchObject({ status: 1, err: expect.stringContaining('createdb --owner') });
  const refused = await run('serve', '--port', '0', '--store', asPlain);
  expect(refused).toMatchObject({ status: 1, err: expect.stringMatching(/schema public\n.*ALTER DATABASE/) });

  await superuser.query(`ALTER DATABASE ${superuser.database} OWNER TO plain`);
  const world = await worldProcess(folder, 'north', ['--store', asPlain]);
  await world.start();
  expect(await world.stop()).toBe(0);
});
