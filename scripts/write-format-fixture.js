// Plays the demo for a moment, and keeps its store and recording as the fixture of the present format.
// Run it after `npm run build`, and never once that format has been released. test/store/format-2.test.ts reads them.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { serve } from 'tickwright';
import { connect } from 'tickwright/client';
import game from '../test/fixtures/format-2/game.js';

const FIXTURE = 'test/fixtures/format-2';
const folder = mkdtempSync(join(tmpdir(), 'fixture-'));
const [store, record, backup] = ['world.db', 'demo.rec', 'demo.db'].map((name) => join(folder, name));

const server = await serve({
  zones: 'zones',
  schemas: `${FIXTURE}/schemas`,
  game,
  store,
  record,
  stateFolder: folder,
  port: 0,
  rules: { tickMs: 50 },
  logLevel: 'warn',
});

async function register(name, ...commands) {
  const me = await connect(server.url, { name, password: 'format two', register: true });
  for (const command of commands) {
    const { ok, lines } = await me.command(command);
    if (!ok) throw new Error(`${name} could not ${command}: ${lines}`);
  }
  return me;
}

const bram = await register('Bram', 'get 3 coins');
const ada = await register('Ada', 'get 7 coins', 'get staff', 'wield staff', 'friend add Bram');
await ada.logout();
await server.submit('gift', { to: 'Ada', coins: 20 }, { key: 'waiting' });
await server.submit('gift', { to: 'Bram', coins: 5 }, { key: 'arrived' });
while (bram.inventory()[0].amount === 3) await delay(50);
// It is answered once saved, and so Bram's parcel is saved as taken.
await server.submit('gift', { to: 'Ada', coins: 1 });

execFileSync(process.execPath, ['dist/cli/main.js', 'backup', backup, '--store', store]);
bram.close();
await server.stop();
copyFileSync(backup, `${FIXTURE}/demo.db`);
copyFileSync(record, `${FIXTURE}/demo.rec`);
rmSync(folder, { recursive: true });
