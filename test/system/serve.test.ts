import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Site } from '../../src/server/site/site.ts';
import { PASSWORD, YARD } from '../server/rig.ts';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';

const crowdAt = (url, count) =>
  Promise.all(Array.from({ length: count }, (_, n) => enter(url, { name: `P${n}` })));
const carried = (me) => me.inventory().reduce((sum, { amount }) => sum + amount, 0);
const pileSeenBy = (me) => me.things().find(({ name }) => name === 'some coins');

describe.each(['auto', 'ws'])('over the %s transport', (transport) => {
  test('of 32 clients who take one pile at once, exactly one gets it', async () => {
    const { url } = await serveFolder(gameFolder(), { transport, rules: { tickMs: 50 } });
    const crowd = await crowdAt(url, 32);
    const replies = await Promise.all(crowd.map((me) => me.get(pileSeenBy(me))));
    expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
    expect(crowd.map(carried).filter(Boolean)).toEqual([10]);
  });

  test('a bad frame closes that client alone', async () => {
    const { url, port } = await serveFolder(gameFolder(), { transport });
    const ada = await enter(url, { name: 'Ada' });
    const codes = [Buffer.alloc(28, 0xff), 'text', Buffer.alloc(5000)].map(async (frame) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/play`);
      await once(socket, 'open');
      socket.send(frame);
      return String((await once(socket, 'close'))[1]);
    });
    expect((await Promise.all(codes)).join()).toMatch(/bad-frame.*binary.*clientMessageBytes/);
    expect((await ada.command('look')).ok).toBe(true);
  });
});

test('20 partial takers conserve every unit, and a bystander sees the pile shrink but never go', async () => {
  const game = gameFolder({ 'zones/test.wrj': zoneOf(YARD.replace('Amount: 10', 'Amount: 100')) });
  const [bystander, ...takers] = await crowdAt((await serveFolder(game)).url, 21);
  const { id } = pileSeenBy(bystander);
  const seen = new Set();
  bystander.on('tick', () => seen.add(pileSeenBy(bystander)?.id));
  await Promise.all(takers.map((me) => me.get(id, 3)));

  expect(takers.map(carried)).toEqual(Array(20).fill(3));
  await eventually(() => expect(pileSeenBy(bystander).amount).toBe(40));
  expect([...seen]).toEqual([id]);
});

test('a port in use, and an open address with no TLS or proxy, are errors', async () => {
  const { port } = await serveFolder(gameFolder());
  await expect(serveFolder(gameFolder(), { port })).rejects.toThrow('in use');
  await expect(serveFolder(gameFolder(), { host: '0.0.0.0' })).rejects.toThrow('--proxy');
  await expect(serveFolder(gameFolder(), { tlsKey: 'key.pem' })).rejects.toThrow('both');
});

test('a client comes back by itself after a restart, and no request runs twice', async () => {
  const game = gameFolder();
  const first = await serveFolder(game, { store: undefined });
  const ada = await enter(first.url, { name: 'Ada', password: PASSWORD, register: true });
  const gets = Array.from({ length: 5 }, () => ada.command('get 1 coin'));
  await gets[0];
  await first.stop();
  gets.push(ada.command('get 1 coin'));
  await serveFolder(game, { store: undefined, port: first.port });

  const replies = await Promise.all(gets);
  expect(replies.map(({ reason }) => reason)).toEqual(Array(6).fill('ok'));
  expect([carried(ada), pileSeenBy(ada).amount]).toEqual([6, 4]);
});

test('a watched game shows a new component, keeps values through a rename, and survives a typo', async () => {
  const glow = (field) => `name: Glow\nsaved: true\nseenBy: everyone\nfields:\n  ${field}\n`;
  const game = gameFolder();
  const { url, logged } = await serveFolder(game, { watch: true });
  const ada = await enter(url, { name: 'Ada' });
  await ada.command('get 4 coins');
  const glowing = (values) => eventually(() => expect(ada.inventory()[0].components.Glow).toEqual(values));

  game.write('schemas/components/glow.yaml', glow('radius: { type: u8, default: 2 }'));
  game.write('zones/.test.wrj.swp', 'not a zone');
  game.write('zones/test.wrj.tmp', zoneOf(`${YARD}Glow: RADIUS→5\n`));
  renameSync(`${game.folder}/zones/test.wrj.tmp`, `${game.folder}/zones/test.wrj`);
  await glowing({ radius: 5 });

  game.write('schemas/components/glow.yaml', glow('reach: { type: u8, default: 2, was: radius }'));
  game.write('zones/test.wrj', zoneOf(`${YARD}Glow: REACH→5\n`));
  await glowing({ reach: 5 });

  game.write('schemas/components/glow.yaml', glow('reach: { tpye: u8 }'));
  await eventually(() => expect(logged.join()).toMatch(/glow\.yaml:5:\d+ .*\n.*Did you mean "type"/));
  game.write('schemas/components/glow.yaml', glow('reach: { type: u8, default: 2, was: radius }'));
  game.write('zones/test.wrj', zoneOf(`${YARD}Glwo: REACH→5\n`));
  await eventually(() => expect(logged.join()).toMatch(/test\.wrj:\d+.*\n.*Did you mean "Glow"/i));
  expect((await ada.command('drop 1 coin')).ok).toBe(true);
  await glowing({ reach: 5 });
});

test("a map's tileset is given out, and no other file of the game", async () => {
  const tileset = { firstgid: 1, image: 'tiles.png', tilewidth: 8, tileheight: 8, columns: 1, tilecount: 1 };
  const layers = [{ type: 'tilelayer', name: 'ground', width: 2, height: 1, data: [1, 1] }];
  const map = { orientation: 'orthogonal', width: 2, height: 1, tilewidth: 8, tileheight: 8, layers };
  const game = gameFolder({
    'zones/test.wrj': zoneOf(YARD.replace('test.map', 'yard.tmj')),
    'zones/yard.tmj': JSON.stringify({ ...map, tilesets: [tileset] }),
    'zones/tiles.png': 'pixels',
  });
  const { url } = await serveFolder(game);
  const image = await fetch(url + (await enter(url, { name: 'Ada' })).place.tilesets[0].image);
  expect([image.headers.get('content-type'), await image.text()]).toEqual(['image/png', 'pixels']);
  for (const path of ['/zones/test.wrj', '/tilesets/tiles.png', '/tilesets/..%2ftest.wrj', '/package.json'])
    expect((await fetch(url + path)).status).toBe(404);
});

test('the browser client is served under a strict policy, or a note if it is not built', () => {
  const { folder } = gameFolder({
    'web/index.html': '<p>',
    'web/assets/a.js': '1',
    'web/assets/a.js.map': '',
  });
  const site = new Site(undefined, `${folder}/web`);
  expect(site.get('/').headers['Content-Security-Policy']).toContain("script-src 'self';");
  expect(site.get('/assets/a.js').headers['Content-Type']).toContain('javascript');
  expect(site.get('/assets/a.js.map')).toBeUndefined();
  expect(new Site(undefined, `${folder}/missing`).get('/').body).toContain('not built');
});
