import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { connect } from '../../src/client/index.ts';
import { logTo } from '../../src/server/log.ts';
import { serve } from '../../src/server/serve.ts';
import { YARD } from './rig.ts';

export const zoneOf = (records) => `Ref: TEST\nZone: Test\n%%\n${records}`;
export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** A game in a folder of its own, which goes when the test ends. */
export function gameFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const yard = { 'zones/test.wrj': zoneOf(YARD), 'zones/test.map': '........\n'.repeat(8) };
  for (const [path, content] of Object.entries({ ...yard, ...files })) write(path, content);
  return { folder, write };
}

/** A real server on a free loopback port. */
export async function serveFolder({ folder }, options = {}) {
  const logged = [];
  const server = await serve({
    zones: join(folder, 'zones'),
    schemas: join(folder, 'schemas'),
    stateFolder: join(folder, '.tickwright'),
    store: 'memory',
    port: 0,
    guests: true,
    rules: { tickMs: 20 },
    log: logTo((line) => logged.push(line), 'info', true),
    ...options,
  });
  onTestFinished(() => server.stop());
  return { ...server, logged };
}

export async function enter(url, options) {
  const me = await connect(url, options.password ? options : { guest: true, ...options });
  onTestFinished(() => void me.close());
  return me;
}
