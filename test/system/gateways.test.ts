import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { loadUws } from '../../src/server/transport/load-uws.ts';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { password } from './support/cluster.ts';
import { servedGame } from './support/gateways.ts';

const MARKET = zoneOf(`
      Ref: MARKET
     Name: Market
Inventory: COINS
    Exits:
    Start:
%%
      Ref: COINS
     Name: some coins
  Aliases: COINS COIN
   Amount: 1000
%%
      Ref: TOKENS
     Name: some tokens
   Amount: 1
`);

/** Each `mint` makes one token, so a request that ran twice, or never, shows in the count. */
const mint = (answer: string) => `
import { defineGame, defineVerb, done, spawn, tell } from 'tickwright';
const mint = defineVerb({
  name: 'mint',
  words: ['mint'],
  help: 'Makes a token.',
  run({ world }, player) {
    spawn(world, 'TOKENS', { into: player });
    tell(world, player, '${answer}');
    return done;
  },
});
export default defineGame({ verbs: [mint] });
`;

const unitsOf = (me, ref) =>
  me.inventory().reduce((sum, { key, amount }) => sum + (key === `TEST:${ref}` ? amount : 0), 0);

const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

/** Gives the open socket, or the HTTP status that refused it. */
function knock(url, options = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/play`, options);
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.on('open', () => resolve(socket));
    socket.on('error', ({ message }) => resolve(Number(message.slice(-3))));
  });
}

async function tradeOnce(giver, taker) {
  await Promise.all([
    giver.command(`trade ${taker.session.name}`),
    taker.command(`trade ${giver.session.name}`),
  ]);
  const coins = giver.inventory().find(({ key }) => key === 'TEST:COINS');
  await giver.offer(coins, 1);
  const before = unitsOf(taker, 'COINS');
  for (const step of ['accept', 'confirm']) await Promise.all([giver.command(step), taker.command(step)]);
  // A trade that a dropped socket has put out of step is given up.
  await Promise.all([giver, taker].map((me) => me.window && me.dismiss()));
  return unitsOf(taker, 'COINS') - before;
}

describe.skipIf(!(await loadUws()).library)('gateways', () => {
  test('a gateway is killed and the code is changed while players trade, and nothing is lost or done twice', async () => {
    const files = { 'zones/test.wrj': MARKET, 'game.ts': mint('Old.') };
    const { world, write, run, gateways, metric } = await servedGame(files, '--gateways', '2');
    const players = [];
    // The kernel chooses each socket's gateway.
    while (players.length < 8 || (await metric('gateway_connections')).includes(0)) {
      for (const options of [{ password, register: true }, {}]) {
        const me = await enter(world.url, { name: `Player${players.length}`, ...options });
        const player = { me, drops: 0, mismatches: 0, mints: 0, trades: 0, answer: '' };
        me.on('disconnect', () => player.drops++);
        me.on('mismatch', () => player.mismatches++);
        players.push(player);
        await me.command('get 50 coins');
      }
      await eventually(async () => {
        const [one, other] = await metric('gateway_connections');
        expect(one + other).toBe(players.length);
      });
    }
    let isOver = false;
    onTestFinished(() => {
      isOver = true;
    });
    const trading = players.map(async (player, index) => {
      const other = players[index ^ 1];
      while (!isOver && index % 2 === 0) {
        for (const minter of [player, other]) {
          const { reason, lines } = await minter.me.command('mint');
          expect(reason).toBe('ok');
          minter.mints++;
          minter.answer = lines[0] ?? minter.answer;
        }
        const [giver, taker] = player.trades % 2 ? [player, other] : [other, player];
        const traded = await tradeOnce(giver.me, taker.me);
        player.trades += traded;
        other.trades += traded;
      }
    });
    const carryOn = async () => {
      const before = players.map(({ trades }) => trades);
      await eventually(() => expect(players.filter(({ trades }, at) => trades < before[at] + 2)).toEqual([]));
    };
    await carryOn();

    const shares = await metric('gateway_connections');
    const [victim, survivor] = gateways();
    process.kill(victim, 'SIGKILL');
    await carryOn();
    const drops = players.map((player) => player.drops);
    expect(shares).toContain(drops.filter((count) => count === 0).length);
    expect(gateways()).toEqual(expect.arrayContaining([survivor, expect.not.toBeOneOf([survivor, victim])]));

    write('game.ts', mint('New.'));
    expect(await run('admin', 'restart')).toMatchObject({ status: 0, err: '' });
    await carryOn();
    isOver = true;
    await Promise.all(trading);

    expect(players.map((player) => player.drops)).toEqual(drops);
    for (const { me, mints, answer, mismatches } of players)
      expect([unitsOf(me, 'TOKENS'), answer, mismatches]).toEqual([mints, 'New.', 0]);
    const last = gateways();
    expect(await world.stop()).toBe(0);
    expect(last.filter(isRunning)).toEqual([]);
    const { violations, totals } = JSON.parse((await run('audit', '--json')).out);
    expect(violations).toEqual([]);
    expect(totals).toMatchObject({
      'TEST:COINS': 1000,
      'TEST:TOKENS': players.reduce((sum, { mints }) => sum + mints, 0),
    });
  });

  test('no gateway outlives a world that is killed', async () => {
    const { world, gateways } = await servedGame({}, '--gateways', '2');
    const orphans = gateways();
    expect(orphans).toHaveLength(2);
    await world.stop('SIGKILL');
    await eventually(() => expect(orphans.filter(isRunning)).toEqual([]));
  });

  test('a gateway that stops reading holds up no tick, and is replaced once too much waits for it', async () => {
    const flood = `
      import { defineGame, tell } from 'tickwright';
      const flood = (world) => {
        for (const { entity } of world.players.all())
          for (let line = 0; line < 20; line++) tell(world, entity, \`\${line} \${'la '.repeat(300)}\`);
      };
      export default defineGame({ systems: [flood] });`;
    const files = { 'game.ts': flood, 'tickwright.yaml': 'limits:\n  allUnsentBytes: 200000\n' };
    const { world, gateways, metric } = await servedGame(files, '--gateways', '1');
    const ada = await enter(world.url, { name: 'Ada' });
    await ada.command('get 3 coins');
    const [stuck] = gateways();
    onTestFinished(() => void (isRunning(stuck) && process.kill(stuck, 'SIGKILL')));

    process.kill(stuck, 'SIGSTOP');
    expect(await ada.command('get 2 coins')).toMatchObject({ ok: true });

    expect(unitsOf(ada, 'COINS')).toBe(5);
    expect(world.log).toContain('It fell too far behind (limits.allUnsentBytes).');
    expect(await metric('gateway_replacements_total')).toEqual([1]);
  });

  test('limits count across all gateways, which check frames, serve the page and keep their port to themselves', async () => {
    const game = gameFolder();
    const settings = { gateways: 2, proxy: 1, limits: { connectionsPerAddress: 3 } };
    const { url, port } = await serveFolder(game, settings);
    const headers = { 'X-Forwarded-For': '203.0.113.7' };

    const knocks = await Promise.all(Array.from({ length: 16 }, () => knock(url, { headers })));
    const [open, ...others] = knocks.filter((outcome) => outcome !== 503);
    expect(others).toHaveLength(2);
    open.send(Uint8Array.of(1, 2, 3));
    expect(`${(await once(open, 'close'))[1]}`).toBe('bad-frame');
    await eventually(async () => expect(await knock(url, { headers })).toBeInstanceOf(WebSocket));

    const first = await enter(url, { name: 'Ada', password, register: true });
    const ended = new Promise((resolve) => first.on('close', resolve));
    await enter(url, { name: 'Ada', password });
    expect(await ended).toMatchObject({ reason: 'replaced' });
    await expect(enter(url, { name: 'Ada' })).rejects.toMatchObject({ reason: 'name-taken' });

    expect([(await fetch(url)).status, (await fetch(`${url}/nothing`)).status]).toEqual([200, 404]);
    await expect(serveFolder(gameFolder(), { port, gateways: 1 })).rejects.toThrow('the port is in use');
    await expect(serveFolder(game, { gateways: 1, transport: 'ws' })).rejects.toThrow('needs uWebSockets.js');
  });

  test.skipIf(spawnSync('openssl', ['version']).status !== 0)(
    'a gateway speaks TLS, and compresses',
    async () => {
      const game = gameFolder();
      const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
      const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
      execFileSync('openssl', `${request} ${subject}`.split(' '), { cwd: game.folder, stdio: 'ignore' });
      const [tlsCert, tlsKey] = [join(game.folder, 'cert'), join(game.folder, 'key')];
      const { url } = await serveFolder(game, { gateways: 1, compress: true, tlsCert, tlsKey });

      let socket: WebSocket;
      const openSocket = (address) => (socket = new WebSocket(address, { ca: readFileSync(tlsCert) }));
      const ada = await enter(url, { name: 'Ada', openSocket });
      await ada.command('get 3 coins');
      expect([unitsOf(ada, 'COINS'), socket.extensions]).toEqual([3, 'permessage-deflate']);
      expect((await ada.logout()).ok).toBe(true);
    },
  );
});
