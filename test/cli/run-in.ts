import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** Runs `tickwright` in a new folder that holds these files. */
export function runIn(files: Record<string, string>, ...words: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'tickwright-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    return spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...words], { cwd, encoding: 'utf8' });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
