import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs a command, and gives its JSON. */
export function tickwright(...words) {
  const { stdout } = spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...words, '--json'], {
    encoding: 'utf8',
  });
  return JSON.parse(stdout);
}
