import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

// npx makes it executable only the first time that it meets a folder, so a second clone there would fail.
test.skipIf(process.platform === 'win32')('the built command runs by itself', () => {
  const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(execFileSync(resolve(bin.tickwright), ['--version'], { encoding: 'utf8' }).trim()).toBe(version);
});
