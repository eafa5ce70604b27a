import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { GameSource } from '../load-game.ts';

const MAIN = fileURLToPath(new URL('rehearsal-main.js', import.meta.url));

export interface RehearsalOrder {
  readonly source: GameSource;
  readonly store: string;
  readonly world: string;
  readonly force: boolean;
}

export interface Verdict {
  /** The code's files, as far as it got. */
  readonly files: readonly string[];
  readonly refusal?: string;
}

/** Tries the code on the disk in a process of its own, where it may hang or exit at no cost to the running world. */
export function rehearse(order: RehearsalOrder, signal: AbortSignal): Promise<Verdict> {
  const { rehearsalMs } = order.source.limits;
  const startedMs = performance.now();
  const child = fork(MAIN, {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    signal,
    killSignal: 'SIGKILL',
  });
  // Not as an argument, which every user of the machine could read: the store's address may hold a password.
  child.send(order);
  return new Promise((resolve, reject) => {
    child.on('message', (verdict: Verdict) => {
      resolve(verdict);
      child.kill('SIGKILL');
    });
    child.on('error', (error) => reject(signal.reason ?? error));
    child.on('close', (status, ending) => {
      const refusal =
        performance.now() - startedMs >= rehearsalMs
          ? `The new code was still being rehearsed after ${rehearsalMs} ms (limits.rehearsalMs). Look for an endless loop.`
          : `The new code ended the process that rehearsed it, with ${ending ?? `status ${status}`}.`;
      resolve({ files: [], refusal });
    });
  });
}
