import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Failure } from '../../src/problems/failure.ts';
import { listen } from '../../src/server/transport/listen.ts';
import { loadUws } from '../../src/server/transport/load-uws.ts';
import type { Socket } from '../../src/server/transport/transport.ts';

const { library: uws } = await loadUws();
const hasOpenssl = spawnSync('openssl', ['version']).status === 0;
const until = (check) => vi.waitFor(check, { interval: 2, timeout: 20_000 });

async function start(kind, changes = {}) {
  const seen = { sockets: [] as Socket[], messages: [] as number[][], closes: 0, errors: [] as unknown[] };
  const transport = await listen({
    kind,
    host: '127.0.0.1',
    port: 0,
    limits: { clientMessageBytes: 100, unsentBytes: 200_000 },
    open(socket) {
      seen.sockets.push(socket);
      return { message: (bytes) => seen.messages.push([...bytes]), closed: () => seen.closes++ };
    },
    failed: (error) => seen.errors.push(error),
    ...changes,
  });
  onTestFinished(() => transport.stop());

  async function connect(options = {}, scheme = 'ws') {
    const client = new WebSocket(`${scheme}://127.0.0.1:${transport.port}/play?from=test`, options);
    const heard: Buffer[] = [];
    client.on('message', (bytes: Buffer) => heard.push(bytes));
    const closed = new Promise((resolve) =>
      client.on('close', (code, reason) => resolve([code, `${reason}`])),
    );
    await once(client, 'open');
    return { client, heard, closed, socket: seen.sockets.at(-1)! };
  }
  return { transport, seen, connect, url: `http://127.0.0.1:${transport.port}` };
}

test('the fastest library that loads is chosen', async () => {
  expect((await start('auto')).transport.name).toBe(uws?.name ?? 'ws');
});

for (const kind of ['uws', 'ws']) {
  describe.skipIf(kind === 'uws' && !uws)(kind, () => {
    test('a socket that had to wait to be let in stays open, whatever is allocated as it opens', async () => {
      const kept = [];
      const { connect } = await start(kind, {
        refuse: () => new Promise((resolve) => setTimeout(resolve, 1)),
        open(socket) {
          // To uWebSockets.js, a 16 in memory that it has just freed would mean "Connection: close".
          for (let size = 8; size < 200; size += 16) kept.push(Buffer.allocUnsafeSlow(size).fill(16));
          return { message: (bytes) => socket.send(bytes, 0, bytes.length), closed() {} };
        },
      });
      for (let count = 0; count < 4; count++) {
        const { client, closed } = await connect();
        client.send(Uint8Array.of(7));
        expect((await Promise.race([once(client, 'message'), closed]))[0]).toEqual(Buffer.of(7));
      }
    });

    test('a request may have 16 KiB of headers, as from a domain with many cookies', async () => {
      const { connect, url } = await start(kind, { get: () => ({ status: 200, body: 'page' }) });
      const cookies = (bytes) => ({ headers: { Cookie: 'c'.repeat(bytes) } });
      expect(await (await fetch(url, cookies(16_000))).text()).toBe('page');
      expect((await connect(cookies(16_000))).socket.isOpen).toBe(true);
      expect((await fetch(url, cookies(16_400))).status).toBe(431);
      await expect(connect(cookies(16_400))).rejects.toThrow('431');
    });

    test('a socket that a proxy meant for another world is refused', async () => {
      const { connect, seen } = await start(kind, { world: 'south' });
      await expect(connect({ headers: { 'X-Tickwright-World': 'north' } })).rejects.toThrow('421');
      expect(seen.sockets).toEqual([]);
      await connect({ headers: { 'X-Tickwright-World': 'south' } });
      await connect();
      expect(seen.sockets).toHaveLength(2);
    });

    test('messages go both ways, and a buffer may be reused at once', async () => {
      const { connect, seen } = await start(kind);
      const { client, heard, socket } = await connect();
      client.send(Uint8Array.of(7, 8));
      const buffer = Uint8Array.of(1, 2, 3, 4);
      socket.cork(() => {
        socket.send(buffer, 1, 3);
        socket.send(buffer.fill(9), 0, 4);
        buffer.fill(0);
      });
      await until(() => expect(heard.map((bytes) => bytes.join())).toEqual(['2,3', '9,9,9,9']));
      await until(() => expect(seen.messages).toEqual([[7, 8]]));
    });

    test.each([
      ['text', 'hello', [1003, 'Messages must be binary.']],
      ['a long message', new Uint8Array(101), [1009, 'A message is over limits.clientMessageBytes (100).']],
      ['a huge message', new Uint8Array(5000), expect.anything()],
    ])('%s closes that client alone', async (_, message, farewell) => {
      const { connect, seen } = await start(kind);
      const bystander = await connect();
      const { client, closed } = await connect();
      client.send(message);
      client.send(Uint8Array.of(1));
      expect(await closed).toEqual(farewell);
      expect([seen.messages, seen.closes, bystander.socket.isOpen]).toEqual([[], 1, true]);
    });

    test('a client that stops reading is refused sends, yet loses none that were taken, nor the reason', async () => {
      const { client, heard, socket, closed } = await (await start(kind)).connect();
      client.pause();
      const buffer = new Uint8Array(50_000);
      let taken = 0;
      while (taken < 1000 && socket.send(buffer.fill(taken), 0, buffer.length)) taken++;
      expect(taken).toBeLessThan(1000);
      expect(socket.unsentBytes).toBeGreaterThan(150_000);

      socket.close(4000, 'Too slow.');
      client.resume();
      expect(await closed).toEqual([4000, 'Too slow.']);
      expect(heard.map((bytes) => bytes.at(-1))).toEqual(
        Array.from({ length: taken }, (_, sent) => sent % 256),
      );
    });

    test('a long reason is cut between characters', async () => {
      const { socket, closed } = await (await start(kind)).connect();
      socket.cork(() => socket.close(4000, 'é'.repeat(100)));
      expect(await closed).toEqual([4000, 'é'.repeat(61)]);
    });

    test.each(['client', 'socket'])(
      'a hang-up by the %s is told once, and the socket stays harmless',
      async (side) => {
        const { connect, seen } = await start(kind);
        const ends = await connect();
        ends[side].terminate();
        expect(seen.closes).toBe(0);
        await until(() => expect(seen.closes).toBe(1));

        const { socket } = ends;
        socket.cork(() => expect(socket.send(Uint8Array.of(1), 0, 1)).toBe(false));
        socket.close(1000, '');
        socket.terminate();
        await ends.closed;
        expect([socket.isOpen, socket.unsentBytes, seen.closes]).toEqual([false, 0, 1]);
      },
    );

    test('a listener that throws is reported, and costs only its socket', async () => {
      const open = () => ({ message: () => JSON.parse('{'), closed() {} });
      const { connect, seen } = await start(kind, { open });
      const { client, closed } = await connect();
      client.send(Uint8Array.of(1));
      expect(await closed).toEqual([1011, 'The server failed.']);
      expect(seen.errors).toEqual([expect.any(SyntaxError)]);
    });

    test('a peer is known by its address and every forwarding header, and can be refused', async () => {
      const refuse = (peer) => (peer.forwardedFor ? undefined : { status: 503, body: 'Full.' });
      const { connect, seen } = await start(kind, { refuse });
      await expect(connect()).rejects.toThrow('503');
      await connect({ headers: { 'X-Forwarded-For': ['192.0.2.1', '192.0.2.2'] } });
      expect(seen.sockets.map(({ peer }) => peer)).toEqual([
        { address: '127.0.0.1', forwardedFor: '192.0.2.1, 192.0.2.2' },
      ]);
    });

    test('other paths are plain HTTP', async () => {
      const pages = {
        '/a%20b': { status: 200, headers: { 'Content-Type': 'text/html' }, body: 'héllo' },
        '/split': { status: 200, headers: { Name: 'a\r\nb: c' }, body: '' },
      };
      const { url, seen } = await start(kind, { get: async (path) => pages[path] });
      const page = await fetch(`${url}/a%20b?v=1`);
      expect([page.headers.get('content-type'), await page.text()]).toEqual(['text/html', 'héllo']);
      expect((await fetch(`${url}/a%20b`, { method: 'HEAD' })).headers.get('content-length')).toBe('6');
      expect((await fetch(`${url}/missing`)).status).toBe(404);
      expect((await fetch(url, { method: 'POST' })).status).toBe(405);
      expect([(await fetch(`${url}/split`)).status, seen.errors.length]).toEqual([500, 1]);
    });

    test('a file too large for one write arrives whole, and a reader may give up on it', async () => {
      const body = randomBytes(12 * 2 ** 20);
      const { url, seen } = await start(kind, { get: () => ({ status: 200, body }) });
      await (await fetch(url)).body.cancel();
      expect(body.equals(new Uint8Array(await (await fetch(url)).arrayBuffer()))).toBe(true);
      expect(seen.errors).toEqual([]);
    });

    test('a port in use is a failure, until its server has said goodbye and stopped', async () => {
      const { transport, connect } = await start(kind);
      const { closed } = await connect();
      await expect(start(kind, { port: transport.port })).rejects.toThrow(Failure);
      await transport.stop();
      expect(await closed).toEqual([1001, 'The server is stopping.']);
      expect((await start(kind, { port: transport.port })).transport.port).toBe(transport.port);
    });

    test.skipIf(!hasOpenssl)(
      'TLS is served from a certificate and a key, and bad ones are named',
      async () => {
        const folder = mkdtempSync(join(tmpdir(), 'tickwright-tls-'));
        onTestFinished(() => rmSync(folder, { recursive: true }));
        const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
        const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
        execFileSync('openssl', `${request} ${subject}`.split(' '), { cwd: folder, stdio: 'ignore' });
        const [cert, key] = [join(folder, 'cert'), join(folder, 'key')];

        await expect(start(kind, { tls: { cert: key, key } })).rejects.toThrow(`TLS certificate ${key}`);
        const { connect } = await start(kind, { tls: { cert, key } });
        const { socket, heard } = await connect({ ca: readFileSync(cert) }, 'wss');
        socket.send(Uint8Array.of(5), 0, 1);
        await until(() => expect(heard).toEqual([Buffer.of(5)]));
      },
    );
  });
}
