import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = `
import { serve } from 'tickwright';
import { simulate } from 'tickwright/testing';

const zones: string = ${JSON.stringify(resolve('zones'))};
const server = await serve({ zones, port: 0, store: 'memory', logLevel: 'silent' });
await server.stop();
console.log((await simulate({ zones, ticks: 20, players: 2 })).violations);
`;

test('TypeScript under tickwright/register can serve and simulate', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/tickwright'), 'junction');
  writeFileSync(join(folder, 'play.ts'), SCRIPT);

  const options = { cwd: folder, encoding: 'utf8' } as const;
  expect(execFileSync(process.execPath, ['--import', 'tickwright/register', 'play.ts'], options)).toBe(
    '[]\n',
  );
});
