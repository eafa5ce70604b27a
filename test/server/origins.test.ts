import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { isForeignPage } from '../../src/server/transport/origins.ts';
import { gameFolder, serveFolder } from './sockets.ts';

const SITE = 'https://game.example';

async function opens({ port }, headers) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/play`, { headers });
  try {
    await once(socket, 'open');
    socket.terminate();
    return true;
  } catch (error) {
    expect(error.message).toContain('403');
    return false;
  }
}

test.each(['uws', 'ws'])(
  'on %s, a loopback server is for programs and for pages on this machine',
  async (transport) => {
    const server = await serveFolder(gameFolder(), { transport });
    const welcome = [
      {},
      { Host: 'devbox' },
      ...[server.url, 'http://localhost:5173', 'http://[::1]:80', 'http://my.localhost', 'app://game'].map(
        (Origin) => ({ Origin }),
      ),
      { Origin: SITE, 'X-Forwarded-For': '192.0.2.1' },
    ];
    const foreign = [
      ...[SITE, 'null', 'http://localhost.game.example', 'http://127.0.0.1.game.example'].map((Origin) => ({
        Origin,
      })),
      { Origin: `http://game.example:${server.port}`, Host: `game.example:${server.port}` },
    ];
    for (const headers of welcome) expect(await opens(server, headers), JSON.stringify(headers)).toBe(true);
    for (const headers of foreign) expect(await opens(server, headers), JSON.stringify(headers)).toBe(false);
  },
);

test.each([{ proxy: 1 }, { publicUrl: `${SITE}/north/` }])(
  'with %j, the game’s own site is let in',
  async (options) => {
    expect(await opens(await serveFolder(gameFolder(), options), { Origin: SITE })).toBe(true);
  },
);

test('under TLS, a page with the server’s own name is its own', () => {
  const asked = (origin) =>
    isForeignPage({ localHosts: [], tls: {} }, { peer: {}, origin, host: 'game.example:7777' });
  expect([asked(`${SITE}:7777`), asked('https://other.example')]).toEqual([false, true]);
});
