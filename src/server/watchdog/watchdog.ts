import { randomUUID } from 'node:crypto';
import { type EventEmitter, once } from 'node:events';
import { closeSync } from 'node:fs';
import { url as debuggerUrl } from 'node:inspector';
import { Worker } from 'node:worker_threads';
import type { CoreWorld } from '../../world/world.ts';
import type { Watched } from './thread.ts';

export const DEFAULT_HUNG_TICK_MS = 15_000;

/** By way of the package's root, so that it is the built file even when this one is run from its source. */
const THREAD = new URL('../../../dist/server/watchdog/thread.js', import.meta.url);
const STACK_FRAMES = 40;
/** `process.emit`, and the expression that called it. */
const INTERRUPTING_FRAMES = /^[\s\S]*?at <anonymous>:1:\d+\n/;

/** It is called in the middle of the tick, which never goes on: nothing asynchronous will happen. */
export type HangReport = (tick: number, stack: string) => void;

/** Ends the process with status 1 when a tick does not end. Nothing but ticks is watched. */
export class Watchdog {
  private readonly running = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  private readonly event = `tickwright-hung-${randomUUID()}`;
  private readonly thread: Worker;

  private constructor(
    limitMs: number,
    private readonly report: HangReport,
  ) {
    const workerData: Watched = { running: this.running, limitMs, event: this.event };
    this.thread = new Worker(THREAD, { execArgv: [], workerData });
    (process as EventEmitter).on(this.event, this.interrupt);
  }

  static async start(limitMs: number, report: HangReport): Promise<Watchdog> {
    const watchdog = new Watchdog(limitMs, report);
    await once(watchdog.thread, 'online');
    watchdog.thread.unref();
    return watchdog;
  }

  beforeTick(world: CoreWorld): void {
    Atomics.store(this.running, 0, BigInt(world.tick + 1));
  }

  /** Also for a tick that threw. */
  afterTick(): void {
    Atomics.store(this.running, 0, 0n);
  }

  async close(): Promise<void> {
    (process as EventEmitter).off(this.event, this.interrupt);
    await this.thread.terminate();
  }

  private readonly interrupt = (tick: number): void => {
    // With a debugger's port open, the tick may be standing at a breakpoint.
    if (Atomics.load(this.running, 0) !== BigInt(tick) || debuggerUrl() !== undefined) return;
    try {
      Error.stackTraceLimit = STACK_FRAMES;
      this.report(tick, String(new Error().stack).replace(INTERRUPTING_FRAMES, ''));
    } finally {
      // Or else Node would end the log by saying that it waits for a debugger, which is only the watchdog's thread.
      process.once('exit', () => closeSync(process.stderr.fd));
      process.exit(1);
    }
  };
}
