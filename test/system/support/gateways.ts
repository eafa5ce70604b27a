import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFailed, onTestFinished } from 'vitest';
import { runningServers } from '../../../src/server/admin/endpoints.ts';
import { gameFolder } from '../../server/sockets.ts';
import { tickwright, worldProcess } from './world-process.ts';

/** `tickwright serve` on a game of these files, with what a test needs to look after it. */
export async function servedGame(files: Record<string, string>, ...flags: string[]) {
  const { folder, write } = gameFolder(files);
  const world = await worldProcess(folder, 'main', ['--guests', '--tick', '50ms', ...flags]);
  onTestFailed(() => console.error(world.log));
  onTestFinished(async () => void (await world.stop('SIGKILL')));
  await world.start();
  const [{ pid, adminPort }] = runningServers(join(folder, '.tickwright'));
  return {
    world,
    folder,
    write,
    run: (...words: string[]) => tickwright(folder, ...words),
    /** The process ids of this world's gateways. */
    gateways: () =>
      execFileSync('ps', ['-A', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' })
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .flatMap(([parent, child, ...words]) =>
          +parent === pid && /gateway/.test(`${words}`) ? +child : [],
        ),
    async metric(name: string) {
      const metrics = await (await fetch(`http://127.0.0.1:${adminPort}/metrics`)).text();
      return Array.from(metrics.matchAll(new RegExp(`^tickwright_${name}\\b.* (.+)$`, 'gm')), ([, n]) => +n);
    },
  };
}
