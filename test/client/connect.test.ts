import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { connect } from '../../src/client/index.ts';
import { socketUrl } from '../../src/client/socket.ts';
import { readClientMessage } from '../../src/protocol/read-client.ts';
import { entrance, frame, reply } from './script.ts';

const guest = { name: 'Ada', guest: true };
const next = (me, name) => new Promise((resolve) => me.on(name, resolve));
const answer = (id) => frame('Social', { replies: [reply(id)] });

/** `respond` returns the frames that answer a message. Without any, a hello is let in. */
async function listening(
  respond: (message, socket) => unknown[] | undefined = () => undefined,
  options = {},
) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options });
  const heard: object[] = [];
  const dropAll = () => {
    for (const socket of server.clients) socket.terminate();
  };
  const stop = () => {
    dropAll();
    server.close();
  };
  server.on('connection', (socket) =>
    socket.on('message', (bytes: Buffer) => {
      const message = readClientMessage(bytes);
      heard.push(message);
      for (const out of respond(message, socket) ?? (message.kind === 'hello' ? entrance() : []))
        socket.send(out as Buffer);
    }),
  );
  onTestFinished(stop);
  await once(server, 'listening');
  return { url: `ws://127.0.0.1:${(server.address() as { port: number }).port}/play`, heard, dropAll, stop };
}

/** Sockets stay real, and may take as long as they like. */
function stopTheClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

async function joined(url, options = {}) {
  const me = await connect(url, { ...guest, ...options });
  onTestFinished(() => me.close());
  return me;
}

test.each([
  ['http://127.0.0.1:7777', 'ws://127.0.0.1:7777/play'],
  ['HTTPS://game.example/', 'wss://game.example/play'],
  ['localhost:7777', 'ws://localhost:7777/play'],
  ['wss://game.example/east/play', 'wss://game.example/east/play'],
])('%s means %s', (address, url) => expect(socketUrl(address)).toBe(url));

test('a refused login rejects with its reason and sentence', async () => {
  const { url, heard } = await listening(() => [
    frame('Goodbye', { reason: 'name-taken', text: 'That name is taken.' }),
  ]);
  await expect(connect(url, { name: 'Ada', password: 'pw', register: true })).rejects.toMatchObject({
    reason: 'name-taken',
    message: 'That name is taken.',
  });
  expect(heard).toEqual([{ kind: 'hello', version: 2, entry: 'register', name: 'Ada', secret: 'pw' }]);
});

test('a server that is absent, silent or no game rejects with the cause', async () => {
  const silent = await listening(() => []);
  await expect(connect(silent.url, { ...guest, timeoutMs: 30 })).rejects.toThrow('no answer in 30 ms');
  silent.stop();
  await expect(connect(silent.url, guest)).rejects.toMatchObject({ reason: 'unreachable' });
  await expect(connect((await listening(() => ['hello?'])).url, guest)).rejects.toMatchObject({
    reason: 'bad-message',
  });
});

test('a dropped socket is replaced with the token, and a request that was lost with it still runs', async () => {
  let drops = 1;
  const { url, heard } = await listening(({ request }, socket) => {
    if (request && drops-- > 0) return socket.terminate();
    return request && [answer(request.id)];
  });
  const me = await joined(url);
  expect(await me.look()).toMatchObject({ ok: true });
  expect(heard[2]).toMatchObject({ entry: 'resume', secret: 'token' });
});

test('a server that stays away ends the client, and its requests', async () => {
  const { url, stop } = await listening();
  const me = await joined(url, { reconnectMs: 20 });
  const look = me.look();
  stop();
  expect([(await look).reason, me.status]).toEqual(['connection-lost', 'closed']);
});

test('a hop is followed with its ticket', async () => {
  const east = await listening();
  const west = await listening(
    ({ request }) =>
      request && [answer(request.id), frame('Goodbye', { reason: 'hop', url: east.url, ticket: 'one-way' })],
  );
  const me = await joined(west.url);
  const [hop] = await Promise.all([me.hop('east'), next(me, 'ready')]);
  expect([hop.ok, east.heard]).toMatchObject([true, [{ entry: 'ticket', secret: 'one-way' }]]);
});

test('a confirmed logout is not undone when the socket drops before the goodbye', async () => {
  const { url, dropAll } = await listening(({ request }) => request && [answer(request.id)]);
  const me = await joined(url);
  await me.logout();
  dropAll();
  expect(await next(me, 'close')).toMatchObject({ reason: 'logged-out' });
});

test("a flood of requests stays within the server's waiting room and rate, and all are answered", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const listeners = {};
  const deliver = (bytes) => listeners.message({ data: bytes });
  const sentAtMs: number[] = [];
  let waiting = 0;
  let mostWaiting = 0;
  const send = (bytes) => {
    const message = readClientMessage(bytes);
    sentAtMs.push(performance.now());
    if (message.kind === 'hello') entrance().forEach(deliver);
    if (message.kind !== 'request') return;
    mostWaiting = Math.max(mostWaiting, ++waiting);
    setTimeout(() => {
      waiting--;
      deliver(answer(message.request.id));
    }, 5);
  };
  const socket = {
    binaryType: '',
    send,
    close() {},
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  const joining = joined('ws://unused', { openSocket: () => socket });
  listeners.open();
  const me = await joining;

  const looks = Array.from({ length: 200 }, () => me.look());
  vi.advanceTimersByTime(8000);

  expect(looks.every((look) => look.reply?.ok)).toBe(true);
  expect(mostWaiting).toBe(32);
  expect(sentAtMs.filter((atMs, index) => sentAtMs[index + 50] - atMs <= 1000)).toEqual([]);
});

test('a connection that dies without a word is noticed while idle, and resumed', async () => {
  stopTheClock();
  const server = await listening(undefined, { autoPong: false });
  const me = await joined(server.url, { timeoutMs: 300 });
  const [lost, resumed] = [next(me, 'disconnect'), next(me, 'ready')];
  vi.advanceTimersByTime(2 * 300);
  expect(await lost).toMatchObject({ reason: 'connection-lost' });
  vi.advanceTimersToNextTimer();
  await resumed;
  expect(server.heard).toHaveLength(2);
});

test('a quiet connection is kept while its pings are answered', async () => {
  stopTheClock();
  const server = await listening();
  const socket = new WebSocket(server.url);
  const me = await joined(server.url, { timeoutMs: 300, openSocket: () => socket });
  for (let pings = 0; pings < 3; pings++) {
    vi.advanceTimersByTime(300);
    expect(me.status).toBe('playing');
    await once(socket, 'pong');
  }
  expect(server.heard).toHaveLength(1);
});

test('a page, which has no ping frames, keeps a quiet connection and gives up a dead one', async () => {
  stopTheClock();
  let isAlive = true;
  const { url } = await listening(({ request }) => request && (isAlive ? [answer(request.id)] : []));
  const openSocket = () => Object.assign(new WebSocket(url), { ping: undefined });
  const me = await joined(url, { pingMs: 300, openSocket });
  for (let pings = 0; pings < 3; pings++) {
    vi.advanceTimersByTime(300);
    await next(me, 'reply');
  }
  expect(me.status).toBe('playing');
  isAlive = false;
  vi.advanceTimersByTime(2 * 300);
  expect(me.status).toBe('connecting');
});

test('without queueOffline, neither a lost request nor one made in an outage is ever sent again', async () => {
  const { url, heard } = await listening(({ request }, socket) => request && socket.terminate());
  const me = await joined(url, { queueOffline: false });
  const lost = me.look();
  await next(me, 'disconnect');
  expect(me.say('Hello?').reply).toMatchObject({ ok: false, reason: 'offline' });
  expect(await lost).toMatchObject({ reason: 'offline' });
  expect(heard).toMatchObject([{ kind: 'hello' }, { kind: 'request' }, { kind: 'hello' }]);
});

test.each(['is gone', 'refuses the ticket'])('a hop to a world that %s comes back', async (fault) => {
  const east = await listening(() => [frame('Goodbye', { reason: 'unfit', text: 'No.' })]);
  const west = await listening(
    ({ request }) =>
      request && [answer(request.id), frame('Goodbye', { reason: 'hop', url: east.url, ticket: 'one-way' })],
  );
  const me = await joined(west.url);
  if (fault === 'is gone') east.stop();
  await Promise.all([me.hop('east'), next(me, 'ready')]);
  expect(west.heard.at(-1)).toMatchObject({ entry: 'resume', secret: 'token' });
});

test('a full server is explained by its limits', async () => {
  const server = await listening(undefined, { verifyClient: (_info, answer) => answer(false, 503) });
  await expect(connect(server.url, guest)).rejects.toThrow('limits.connections');
});
