import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Site } from '../../src/server/site/site.ts';
import { gameFolder, serveFolder } from './sockets.ts';

const PAGE = {
  'web/index.html': '<script>1</script>',
  'web/the game/main.wasm': 'code',
  'web/main.pck': 'pack',
  'web/help/index.html': 'help',
  'web/.env': 'secret',
  'web/.git/config': 'secret',
};

test("a game's own page is given out with its types, and no hidden or linked file", async () => {
  const game = gameFolder(PAGE);
  symlinkSync(join(game.folder, 'zones'), join(game.folder, 'web/zones'));
  symlinkSync(join(game.folder, 'zones/test.wrj'), join(game.folder, 'web/zone.txt'));
  const { url } = await serveFolder(game, { client: join(game.folder, 'web') });
  const get = async (path) => {
    const response = await fetch(url + path);
    return response.ok ? `${response.headers.get('content-type')} ${await response.text()}` : response.status;
  };

  expect(await Promise.all(['/?v=1', '/the%20game/main.wasm', '/main.pck', '/help/'].map(get))).toEqual([
    'text/html; charset=utf-8 <script>1</script>',
    'application/wasm code',
    'application/octet-stream pack',
    'text/html; charset=utf-8 help',
  ]);
  for (const path of [
    '/.env',
    '/%2egit/config',
    '/zones/test.wrj',
    '/zone.txt',
    '/..%2fzones/test.wrj',
    '/%',
  ])
    expect(await get(path), path).toBe(404);
});

test('a watched page is read again when it is loaded', () => {
  const { folder, write } = gameFolder(PAGE);
  const site = new Site({ folder: join(folder, 'web'), mostBytes: 1000, isWatched: true });
  write('web/index.html', 'new');
  expect(String(site.get('/').body)).toBe('new');
});

test('a folder with no page, with the zones in it, or that is too large is refused', async () => {
  const game = gameFolder({ ...PAGE, 'index.html': '' });
  const serving = (client, limits = {}) => serveFolder(game, { client: join(game.folder, client), limits });
  await expect(serving('wbe')).rejects.toThrow(/There is no .*index.html/);
  await expect(serving('.')).rejects.toThrow('Give the page a folder of its own.');
  await expect(serving('web', { clientFolderBytes: 5 })).rejects.toThrow('(clientFolderBytes)');
});
