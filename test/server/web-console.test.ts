import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { longAnswer } from '../../src/server/admin/web-console/batches.ts';
import { ConsoleAccess } from '../../src/server/admin/web-console/console-access.ts';
import { TickFlames } from '../../src/server/admin/web-console/tick-flames.ts';
import { YARD } from './rig.ts';
import { eventually, gameFolder, serveFolder, zoneOf } from './sockets.ts';

/** A server, and a browser's way into its console. */
async function opened(game = gameFolder()) {
  const server = await serveFolder(game);
  const [{ token, adminPort: port }] = runningServers(join(game.folder, '.tickwright'));
  // `fetch` would not send another Host.
  async function ask(path, headers = {}, body?) {
    const asked = request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET' });
    const [answer] = await once(asked.end(body && JSON.stringify(body)), 'response');
    return { status: answer.statusCode, headers: answer.headers, text: await text(answer) };
  }
  const bearer = { authorization: `Bearer ${token}` };
  const newAddress = async () => JSON.parse((await ask('/console', bearer, {})).text).path;
  const address = await newAddress();
  const page = await ask(address);
  const folder = address.split('?')[0];
  const cookie = page.headers['set-cookie'][0].split(';')[0];
  const api = async (path, body?) => JSON.parse((await ask(`${folder}api${path}`, { cookie }, body)).text);
  const script = folder + /assets\/[^"]+\.js/.exec(page.text)![0];
  const paths = [folder, script, `${folder}api/who`, `${folder}api/metrics`, `${folder}api/timeline`];
  const statuses = async (headers, all = paths) => [
    ...new Set((await Promise.all(all.map((path) => ask(path, headers)))).map(({ status }) => status)),
  ];
  return {
    server,
    token,
    port,
    ask,
    bearer,
    newAddress,
    address,
    page,
    folder,
    cookie,
    api,
    paths,
    statuses,
  };
}

describe('the way in', () => {
  test('the page, its scripts and its data need the cookie that this address gave', async () => {
    const { ask, statuses, newAddress, address, folder, cookie, paths } = await opened();
    const other = (await ask(await newAddress())).headers['set-cookie'][0].split(';')[0];
    const key = address.slice(folder.length);
    expect(await statuses({ cookie: `theme=dark; ${cookie}` })).toEqual([200]);
    expect(await statuses({})).toEqual([401]);
    expect(await statuses({ cookie: other })).toEqual([401]);
    expect(await statuses({}, [`${address}x`, ...paths.slice(1).map((path) => path + key)])).toEqual([401]);
    expect(await statuses({ cookie }, ['/', '/console', '/console/', '/status', '/who'])).toEqual([401]);
    expect((await ask('/console', {}, {})).status).toBe(401);
    expect((await ask(`${folder}api/console`, { cookie }, {})).status).toBe(404);
    expect((await ask(`${folder}../../package.json`, { cookie })).status).toBe(404);
  });

  test('another page is refused, whatever it carries, and a tunnel is not', async () => {
    const { ask, statuses, bearer, address, folder, cookie, port, paths } = await opened();
    const everything = [...paths, address, '/who', '/status', '/metrics'];
    for (const origin of [
      'https://other.example',
      'null',
      'http://127.0.0.1:1',
      `https://127.0.0.1:${port}`,
    ]) {
      expect(await statuses({ ...bearer, cookie, origin }, everything)).toEqual([403]);
      expect((await ask(`${folder}api/reload`, { cookie, origin }, {})).status).toBe(403);
    }
    const host = `rebound.example:${port}`;
    expect(await statuses({ cookie, host }, everything)).toEqual([401]);
    expect(await statuses({ cookie, host, origin: `http://${host}` }, everything)).toEqual([403]);
    expect(await statuses({ cookie, 'sec-fetch-site': 'same-site' })).toEqual([401]);

    const tunnel = { cookie, host: 'localhost:9000', origin: 'http://localhost:9000' };
    expect(await statuses({ ...tunnel, 'sec-fetch-site': 'same-origin' })).toEqual([200]);
  });

  test('the token reaches no browser or log, and the page can be neither framed nor given markup', async () => {
    const { server, token, address, folder, page } = await opened();
    expect(JSON.stringify([address, page, server.logged])).not.toContain(token);
    expect(server.logged.join()).not.toContain(folder);
    expect(page.headers['set-cookie'][0]).toContain(`; Path=${folder}; HttpOnly; SameSite=Strict`);
    expect(page.headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' });
    expect(page.headers['content-security-policy']).toMatch(
      /default-src 'none'.*frame-ancestors 'none'.*require-trusted-types-for/,
    );
  });

  test('a key lasts ten minutes, and opens one folder of one run of the server', () => {
    let nowMs = 1_000_000;
    const access = new ConsoleAccess('token', () => nowMs);
    const [folder, key] = access.newAddress().split('?key=');
    nowMs += 599_999;
    expect(access.isKey(folder, key)).toBe(true);
    expect(access.isKey('/console/other/', key)).toBe(false);
    expect(new ConsoleAccess('next token', () => nowMs).isKey(folder, key)).toBe(false);
    nowMs++;
    expect(access.isKey(folder, key)).toBe(false);
    expect(access.isKey(folder, key.replace(/^\w+/, 'zzzzzzzz'))).toBe(false);
  });
});

describe('ticks', () => {
  test('the timeline begins with the past, and then gives only what is new', async () => {
    const { api } = await opened();
    await eventually(async () => expect((await api('/status')).tick).toBeGreaterThan(2));
    const { ticks, ...rest } = await api('/timeline');
    expect(rest).toEqual({ tickMs: 20, slowMs: 20, firstRecorded: 1 });
    expect(ticks[0]).toMatchObject({ tick: 1, parts: { encodeViews: expect.any(Number) } });
    expect((await api('/timeline?after=2')).ticks[0].tick).toBe(3);
    expect((await api('/flame', { tick: 1 })).error).toContain('A program of your own started this server');
  });

  test('one tick is replayed at a time: a new request ends the last, and so does a caller who leaves', async () => {
    const running = new Set();
    const profileTick = async ({ tick, signal, onProgress }) => {
      running.add(tick);
      onProgress(4);
      await once(signal, 'abort');
      running.delete(tick);
      throw signal.reason;
    };
    const flames = new TickFlames(
      { dumpHolding: async () => ({ frames: [], firstTick: 11 }) },
      { profileTick },
    );
    const first = flames.of(20, new AbortController().signal);
    await eventually(() => expect(flames.progress).toEqual({ tick: 20, done: 4, total: 10 }));

    const tab = new AbortController();
    const second = flames.of(30, tab.signal);
    await expect(first).rejects.toThrow('Tick 30 was asked for meanwhile');
    await eventually(() => expect([...running]).toEqual([30]));
    tab.abort();
    await expect(second).rejects.toThrow('cancelled');
    expect([running.size, flames.progress]).toEqual([0, undefined]);
  });
});

test('a long answer is whole, and lets other work run while it is written', async () => {
  const numbers = Array.from({ length: 450 }, (_, n) => n);
  let hasYielded = false;
  setImmediate(() => (hasYielded = true));
  const { body } = await longAnswer(
    'rows',
    numbers,
    (n) => (n % 200 === 199 ? { n, hasYielded } : undefined),
    { of: 450 },
  );
  expect(JSON.parse(String(body))).toEqual({
    of: 450,
    rows: [199, 399].map((n) => ({ n, hasYielded: true })),
  });
});

test('records are listed by component or zone field, with their places and their values as written', async () => {
  const records = `${YARD}%%\nRef: AXE\nName: an axe\nDamage: 6+4\nWieldable: HAND→2\nReset: AFTER→90s\n`;
  const { api } = await opened(gameFolder({ 'zones/test.wrj': zoneOf(records) }));
  const axeWith = async (part) =>
    (await api(`/content/records?with=${part}`)).records.find(({ key }) => key === 'TEST:AXE');
  expect(await api('/content/parts')).toEqual(
    expect.arrayContaining([
      { name: 'Damage', isComponent: true, records: 2 },
      { name: 'Wieldable', isComponent: false, records: 1 },
    ]),
  );
  expect(await axeWith('Damage')).toMatchObject({ at: { line: 17 }, cells: { fixed: 6, random: 4 } });
  expect((await axeWith('Wieldable')).cells).toEqual({ HAND: 2 });
  expect((await axeWith('Reset')).cells.after).toEqual([90_000, '90s']);
  expect(await axeWith('Amount')).toBeUndefined();
  for (const part of ['Nothing', 'constructor'])
    expect(await api(`/content/records?with=${part}`)).toEqual({ records: [] });
});
