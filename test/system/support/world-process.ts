import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.ts';

const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));

export function tickwright(cwd: string, ...args: string[]) {
  return new Promise<{ status: number; out: string; err: string }>((resolve) =>
    execFile(process.execPath, [MAIN, ...args], { cwd }, (error, out, err) =>
      resolve({ status: Number(error?.code ?? 0), out, err }),
    ),
  );
}

/** `tickwright serve` in a process of its own, on the same port each time that it is started. */
export async function worldProcess(cwd: string, name: string, flags: string[], givenPort?: number) {
  const port = givenPort ?? (await freePort());
  let child: ChildProcess | undefined;
  const world = {
    name,
    port,
    url: `http://127.0.0.1:${port}`,
    log: '',
    /** Gives its exit status. */
    exited: Promise.resolve<number | null>(null),
    async start() {
      const args = [MAIN, 'serve', '--world', name, '--port', `${port}`, ...flags];
      const started = spawn(process.execPath, args, { cwd });
      child = started;
      started.stderr.on('data', (text) => (world.log += text));
      world.exited = once(started, 'close').then(([status]) => status);
      const isUp = await Promise.race([once(started.stdout, 'data'), world.exited.then(() => false)]);
      if (!isUp) throw new Error(`The world ${name} did not start:\n${world.log}`);
    },
    signal: (signal: NodeJS.Signals) => child?.kill(signal),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      world.signal(signal);
      return world.exited;
    },
  };
  return world;
}
