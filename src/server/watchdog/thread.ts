// The watchdog's thread. The inspector is the one way to run code on a thread that never returns to its event loop.
import { writeSync } from 'node:fs';
import { Session } from 'node:inspector';
import { workerData } from 'node:worker_threads';
import { POLL_MS, Stall } from './stall.ts';

export interface Watched {
  /** Its one number is the tick that is running, or 0 between ticks. */
  readonly running: BigInt64Array;
  readonly limitMs: number;
  /** The event of `process` that the main thread listens to. */
  readonly event: string;
}

/** How long the main thread has to report and exit. Inside a native call it cannot. */
const GRACE_MS = 20_000;
const STDERR = 2;
const ERROR_LEVEL = 50;

const { running, limitMs, event } = workerData as Watched;
let watchedTick = 0;
let stall = new Stall(limitMs);
let killAtMs: number | undefined;
let last = readClocks();

function readClocks(): { wallMs: number; cpuMs: number } {
  const { user, system } = process.cpuUsage();
  return { wallMs: performance.now(), cpuMs: (user + system) / 1000 };
}

function startOver(): void {
  stall = new Stall(limitMs);
  killAtMs = undefined;
}

/** An answer means that the main thread has chosen to go on. */
function interruptMainThread(): void {
  const session = new Session();
  session.connectToMainThread();
  killAtMs = stall.awakeMs + GRACE_MS;
  session.post('Runtime.evaluate', { expression: `process.emit('${event}', ${watchedTick})` }, () => {
    session.disconnect();
    startOver();
  });
}

function kill(): void {
  const msg = 'A tick has hung in a call that cannot be interrupted. The process is killed.';
  try {
    writeSync(
      STDERR,
      `${JSON.stringify({ level: ERROR_LEVEL, time: Date.now(), tick: watchedTick, msg })}\n`,
    );
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

function poll(): void {
  const [tick, before] = [Number(Atomics.load(running, 0)), last];
  last = readClocks();
  if (tick === 0 || tick !== watchedTick) startOver();
  else stall.add(last.wallMs - before.wallMs, last.cpuMs - before.cpuMs);
  watchedTick = tick;
  if (killAtMs === undefined && stall.isHung) interruptMainThread();
  else if (killAtMs !== undefined && stall.awakeMs > killAtMs) kill();
}

setInterval(poll, POLL_MS);
