import { createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Client, connect } from 'tickwright/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from './support/free-port.ts';
import { copyOfGame, run, serving, tickwright, tsc } from './support/game-folder.ts';

const DUNGEON = 'examples/dungeon';
const SECRET = 'between us and the bank';

async function serveWithWebhook(folder: string) {
  const port = await freePort();
  const command = `WEBHOOK_SECRET="${SECRET}" WEBHOOK_PORT=${port} node --import tickwright/register server.ts`;
  const pay = async (payment: object, secret = SECRET) => {
    const body = JSON.stringify(payment);
    const headers = { 'x-signature': createHmac('sha256', secret).update(body).digest('hex') };
    const response = await fetch(`http://127.0.0.1:${port}`, { method: 'POST', headers, body });
    return `${response.status} ${await response.text()}`;
  };
  return { ...(await serving(command, folder)), pay };
}

async function logIn(url: string, name: string, register = false) {
  const me = await connect(url, { name, password: 'down the crypt stairs', register, reconnectMs: 0 });
  onTestFinished(() => me.close());
  return me;
}

const carrying = (me: Client) => me.inventory().map(({ key, amount }) => `${amount} ${key}`);

test('a signed payment grants its item once, though the server is killed before the repeat', async () => {
  const folder = copyOfGame(DUNGEON);
  const payment = { id: 'payment-1', buyer: 'Ada', product: 'carpet' };
  const first = await serveWithWebhook(folder);
  await (await logIn(first.url, 'Ada', true)).logout();

  expect(await first.pay(payment, 'a guess')).toBe('401 Wrong signature.');
  expect(await first.pay({ ...payment, id: undefined })).toMatch(/^500 .*key must be/);
  expect(await first.pay({ ...payment, product: 'crown' })).toMatch(/^500 .*product/);
  expect(await first.pay({ ...payment, note: 'x'.repeat(5000) })).toMatch(/^413/);
  expect(await first.pay(payment)).toBe('200 Granted.');
  await first.stop('SIGKILL');

  const second = await serveWithWebhook(folder);
  expect(await second.pay(payment)).toBe('200 Already granted.');
  const cloak = { id: 'payment-2', product: 'cloak' };
  expect(await second.pay({ ...cloak, buyer: 'Adda' })).toBe('422 Nobody has that name.');
  expect(await second.pay(cloak)).toMatch(/^500 .*name must be a string/);
  expect(await second.pay({ ...cloak, buyer: 'ADA' })).toBe('200 Granted.');
  const ada = await logIn(second.url, 'Ada');
  await vi.waitFor(() => expect(carrying(ada)).toContain('1 ITEMS:CLOAK'), 10_000);
  expect(carrying(ada)).toContain('1 ITEMS:CARPET');
  await second.stop('SIGTERM');
  expect(JSON.parse(run(`${tickwright} audit --json`, folder)).violations).toEqual([]);
});

test('the dungeon is sound, its types are current and hold, and it survives simulated players', () => {
  run(`${tickwright} check --strict\n${tickwright} generate --check\n${tsc}`, DUNGEON);
  const { succeeded, violations } = JSON.parse(run(`${tickwright} simulate --seed 1 --json`, DUNGEON));
  expect(violations).toEqual([]);
  expect(Object.keys(succeeded)).toEqual(
    expect.arrayContaining(['firebolt', 'go home', 'attack the king', 'post', 'auction', 'buyout']),
  );
});

test("the dungeon imports only public exports, Node's own modules and its own files", () => {
  const sources = readdirSync(DUNGEON, { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts') && !file.startsWith('test'),
  );
  const outside = sources.flatMap((file) =>
    (readFileSync(join(DUNGEON, file), 'utf8').match(/(?<=from ')[^']+/g) ?? []).filter(
      (path) =>
        !path.startsWith('node:') &&
        !(path.startsWith('.') && join(DUNGEON, file, '..', path).startsWith(DUNGEON)),
    ),
  );
  expect(new Set(outside)).toEqual(new Set(['tickwright', 'tickwright/plugins']));
});
