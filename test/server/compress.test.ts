import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { loadUws } from '../../src/server/transport/load-uws.ts';
import { enter, gameFolder, serveFolder } from './sockets.ts';

/** What a second "help" costs on the wire. */
async function bytesOfRepeat(url, name, perMessageDeflate) {
  let stream;
  const openSocket = (address) =>
    new WebSocket(address, { perMessageDeflate }).on('upgrade', ({ socket }) => {
      stream = socket;
    });
  const me = await enter(url, { name, openSocket });
  const { lines } = await me.command('help');
  const before = stream.bytesRead;
  expect(await me.command('help')).toMatchObject({ lines });
  return stream.bytesRead - before;
}

test.each((await loadUws()).library ? ['uws', 'ws'] : ['ws'])(
  'on %s, a compressing server sends less to a client that can inflate, and the same as ever to one that cannot',
  async (transport) => {
    const { url } = await serveFolder(gameFolder(), { transport, compress: true });
    expect(await bytesOfRepeat(url, 'Ada', true)).toBeLessThan(
      (await bytesOfRepeat(url, 'Bram', false)) / 1.5,
    );
  },
);
