import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { PASSWORD, YARD } from '../server/rig.ts';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';

const MAIN = resolve('dist/cli/main.js');
const data = process.env.TICKWRIGHT_REFERENCE_DATA;

function run({ folder }, ...args) {
  return new Promise((done) =>
    execFile(process.execPath, [MAIN, ...args], { cwd: folder }, (error, out, err) =>
      done({ status: error?.code ?? 0, out, err }),
    ),
  );
}

function start({ folder }, ...args) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: folder });
  const started = { child, out: '', err: '', exited: once(child, 'close') };
  child.stdout.on('data', (bytes) => (started.out += bytes));
  child.stderr.on('data', (bytes) => (started.err += bytes));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await started.exited;
  });
  return started;
}

async function startServer(game, ...args) {
  const server = start(game, 'serve', '--port', '0', '--tick', '20ms', ...args);
  await eventually(() => expect(server.out, server.err).toMatch(/http:\/\/127\.0\.0\.1:\d+ .*transport/));
  return Object.assign(server, { url: /http:\S+/.exec(server.out)[0] });
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s saves to a store that the server made itself, and exits 0',
  async (signal) => {
    const game = gameFolder();
    const first = await startServer(game);
    const ada = await enter(first.url, { name: 'Ada', password: PASSWORD, register: true, reconnectMs: 0 });
    const closed = new Promise((done) => ada.on('close', done));
    await ada.command('get 3 coins');
    first.child.kill(signal);
    expect([(await first.exited)[0], (await closed).reason]).toEqual([0, 'restarting']);

    const again = await enter((await startServer(game)).url, { name: 'Ada', password: PASSWORD });
    expect(again.inventory()).toMatchObject([{ amount: 3 }]);
    expect(readdirSync(`${game.folder}/.tickwright`)).toContain('.gitignore');
  },
);

test("a game's TypeScript runs with no build, and a fault in it is shown by file and line", async () => {
  const code = `import { defineGame, tell, type World } from 'tickwright';
    const greet = (world: World) => { for (const { entity } of world.players.all()) tell(world, entity, 'Hi.'); };
    export default defineGame({ systems: [greet] });`;
  const game = gameFolder({ 'game.ts': code, 'tickwright.yaml': 'guests: true\nstore: memory' });
  const ada = await enter((await startServer(game)).url, { name: 'Ada' });
  expect(await new Promise((done) => ada.on('line', done))).toBe('Hi.');

  game.write('game.ts', `${code}\nnope();`);
  expect(await run(game, 'serve')).toEqual({
    status: 1,
    out: '',
    err: 'game.ts:4  error: nope is not defined\n',
  });
  expect(await run(game, 'serve', '--tick', 'soon')).toMatchObject({ status: 2, err: /--tick cannot be/ });
});

test('admin finds the server of its folder, and acts on it', async () => {
  const game = gameFolder();
  const admin = (...args) => run(game, 'admin', ...args);
  expect(await admin('who')).toMatchObject({ status: 1, err: expect.stringContaining('No server') });
  const server = await startServer(game, '--store', 'memory');
  const ada = await enter(server.url, { name: 'Ada', password: PASSWORD, register: true });
  expect(JSON.parse((await admin('who', '--json')).out)).toMatchObject([
    { name: 'Ada', address: '127.0.0.1' },
  ]);

  game.write('zones/test.wrj', zoneOf(YARD.replace('COINS→', 'CIONS→')));
  expect(await admin('reload')).toMatchObject({
    status: 1,
    err: expect.stringMatching(/test\.wrj:10.*\n.*COINS/),
  });
  expect(ada.things()).toHaveLength(1);
  expect((await admin('reload', '--force')).out).toContain('CIONS');
  game.write('zones/test.wrj', zoneOf(YARD.replace('Name: Yard', 'Name: Court')));
  expect((await admin('reload')).status).toBe(0);
  await eventually(() => expect(ada.location.name).toBe('Court'));

  const { password } = JSON.parse((await admin('password', 'ada', '--json')).out);
  await admin('ban', 'Ada', '--for', '7d', '--reason', 'Scamming.');
  await expect(enter(server.url, { name: 'Ada', password })).rejects.toThrow(/until .* Scamming/);
  expect((await admin('unban', 'Ada')).out).toBe('Ada is not banned.\n');
  await enter(server.url, { name: 'Ada', password });

  const [endpoint] = runningServers(`${game.folder}/.tickwright`);
  expect(statSync(`${game.folder}/.tickwright/admin-127.0.0.1-${endpoint.port}.json`).mode & 0o777).toBe(
    0o600,
  );
  expect((await fetch(`http://127.0.0.1:${endpoint.adminPort}/who`)).status).toBe(401);
  for (const secret of [password, endpoint.token]) expect(server.err).not.toContain(secret);

  await startServer(game, '--store', 'memory', '--world', 'other');
  expect((await admin('who')).err).toContain('--world other');
  expect((await admin('who', '--world', 'other')).out).toBe('0 in the world.\n');
});

test('a slow client joins a crowded map of 4096 by 4096, and settles with no resync', async () => {
  const kinds = Array.from({ length: 30 }, (_, n) => `ROCK${n}`);
  const tiles = Array.from({ length: 400 }, (_, n) => `${2040 + (n % 20)},${2040 + Math.floor(n / 20)}`);
  const piles = kinds.flatMap((kind) => tiles.map((tile) => `${kind}→${tile}`));
  const records = YARD.replace('Start: 0,0', 'Start: 2048,2048').replace('COINS→0,0', piles.join(' '));
  const game = gameFolder({
    'zones/test.wrj': zoneOf(records + kinds.map((kind) => `%%\nRef: ${kind}\nName: a rock\n`).join('')),
    'zones/test.map': `${'.'.repeat(4096)}\n`.repeat(4096),
  });
  const { url } = await serveFolder(game, { limits: { unsentBytes: 64 * 1024 } });
  let sockets = 0;
  const openSocket = (address) => {
    const socket = new WebSocket(address);
    const listen = socket.addEventListener.bind(socket);
    let line = Promise.resolve();
    // As over a line of 200 kB a second.
    const slowly = (hear) => (event) => {
      line = line.then(() => new Promise((done) => setTimeout(done, event.data.byteLength / 200)));
      line.then(() => hear(event));
    };
    socket.addEventListener = (type, hear) => listen(type, type === 'message' ? slowly(hear) : hear);
    sockets++;
    return socket;
  };
  const ada = await enter(url, { name: 'Ada', openSocket });
  const sceneBytes = ada.receivedBytes;
  expect(sceneBytes).toBeGreaterThan(64 * 1024);
  for (let turn = 0; turn < 20; turn++) expect((await ada.walk(2049 + (turn % 2) * 5, 2048)).ok).toBe(true);

  expect([sockets, ada.mismatches, ada.blocked(2060, 2060)]).toEqual([1, 0, false]);
  expect(ada.receivedBytes).toBeLessThan(sceneBytes * 1.5);
});

describe.skipIf(!data)("in WolfMUD's zones", () => {
  test('two terminal clients see each other take and drop', async () => {
    const game = gameFolder();
    const { url } = await startServer(
      game,
      '--zones',
      `${data}/wolfmud/zones`,
      '--guests',
      '--store',
      'memory',
    );
    // Newcomers are spread over several starts, and these two must set out from the same one.
    const names = [];
    for (let count = 0; names.length < 2 && count < 60; count++) {
      const me = await enter(url, { name: `P${count}`, password: PASSWORD, register: true });
      if (me.location.name === 'South bridge') names.push(me.session.name);
      await me.logout();
    }
    vi.stubEnv('TICKWRIGHT_PASSWORD', PASSWORD);
    onTestFinished(() => void vi.unstubAllEnvs());
    const [one, other] = names.map((name) => start(game, 'play', url, '--name', name));
    for (const player of [one, other]) {
      player.child.stdin.write('w\nw\ns\n');
      await eventually(() => expect(player.out).toContain('dagger'));
    }

    one.child.stdin.write('get dagger\ndrop dagger\n');
    await eventually(() => expect(other.out).toMatch(/P\d+ (gets|takes|picks up) [\s\S]*P\d+ drops /));
    other.child.stdin.end('get dagger\n');
    await eventually(() => expect(one.out).toMatch(/P\d+ (gets|takes|picks up) /));
    expect((await other.exited)[0]).toBe(0);
  });
});

test("a promise that a game's hook leaves to fail is logged, and the world goes on", async () => {
  const login = "() => void Promise.reject(new Error('The webhook is down.'))";
  const game = gameFolder({ 'game.js': `export default { hooks: { events: { login: ${login} } } };` });
  const server = await startServer(game, '--guests', '--store', 'memory');
  const ada = await enter(server.url, { name: 'Ada', reconnectMs: 0 });
  await eventually(() => expect(server.err).toContain('The webhook is down.'));
  expect((await ada.command('get coins')).ok).toBe(true);
});

test.skipIf(process.platform !== 'linux')("a password in a flag is not in the process's title", async () => {
  const absent = await serveFolder(gameFolder());
  await absent.stop();
  const redis = `--redis=redis://:hunter2@127.0.0.1:${absent.port}`;
  const { child } = await startServer(gameFolder(), '--store', 'memory', redis);
  const title = readFileSync(`/proc/${child.pid}/cmdline`, 'utf8');
  expect(title).toMatch(/^tickwright serve .*--redis=redis:\0/);
  expect(title).not.toContain('hunter2');
});
