import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { loadUws } from '../../src/server/transport/load-uws.ts';
import { enter, gameFolder, serveFolder } from './sockets.ts';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;
const transports = (await loadUws()).library ? ['uws', 'ws'] : ['ws'];

test.skipIf(!hasOpenssl).each(transports)(
  'a game is played over TLS on %s, and not without it',
  async (transport) => {
    const game = gameFolder();
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
    const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', `${request} ${subject}`.split(' '), { cwd: game.folder, stdio: 'ignore' });
    const [tlsCert, tlsKey] = [join(game.folder, 'cert'), join(game.folder, 'key')];
    const { url } = await serveFolder(game, { transport, tlsCert, tlsKey });
    expect(url).toMatch(/^https:/);

    const openSocket = (address) => new WebSocket(address, { ca: readFileSync(tlsCert) });
    const ada = await enter(url, { name: 'Ada', openSocket });
    await ada.command('get 3 coins');
    expect(ada.inventory()).toMatchObject([{ amount: 3 }]);
    expect((await ada.logout()).ok).toBe(true);

    await expect(enter(url, { name: 'Bram' })).rejects.toThrow('self-signed');
    await expect(enter(url.replace('https', 'http'), { name: 'Bram' })).rejects.toThrow('Cannot reach');
  },
);
