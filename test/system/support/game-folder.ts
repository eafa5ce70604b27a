import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const tickwright = `node "${resolve('dist/cli/main.js')}"`;
export const tsc = `"${resolve('node_modules/.bin/tsc')}"`;

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tickwright game '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** An example in a folder of its own, with this package installed. */
export function copyOfGame(example: string): string {
  const folder = emptyFolder();
  cpSync(example, folder, { recursive: true, filter: (path) => !path.endsWith('.tickwright') });
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(resolve('.'), join(folder, 'node_modules/tickwright'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

/** Gives a shell script's output. If it fails, the error has that output. */
export function run(script: string, cwd: string, env = {}): string {
  try {
    return execSync(`set -e\n${script}`, {
      cwd,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  } catch (error) {
    throw new Error(`${script}\n${error.stdout}${error.stderr}`);
  }
}

/** Runs a command that serves a game, on a free port. It has a process group, so that npm's children end with it. */
export async function serving(command: string, cwd: string) {
  const child = spawn(command, {
    cwd,
    shell: true,
    detached: true,
    env: { ...process.env, TICKWRIGHT_PORT: '0' },
  });
  const closed = once(child, 'close');
  let isRunning = true;
  const stop = async (signal: NodeJS.Signals) => {
    if (isRunning) process.kill(-child.pid!, signal);
    await closed;
  };
  onTestFinished(() => stop('SIGKILL'));

  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const hear = (text: Buffer) => {
      output += text;
      const [address] = /http:\/\/[\d.]+:\d+/.exec(output) ?? [];
      if (address) resolve(address);
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('close', () => {
      isRunning = false;
      reject(new Error(`"${command}" ended:\n${output}`));
    });
  });
  return { url, stop };
}
