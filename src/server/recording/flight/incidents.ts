import { readFile } from 'node:fs/promises';
import type { Timing } from '../../instruments/tick-timings.ts';
import type { Log } from '../../log.ts';
import type { Cause, DumpFolder } from './dump-folder.ts';
import type { Dump, FlightRecorder } from './flight-recorder.ts';

/** The least time between two dumps of slow ticks. */
const QUIET_MS = 30_000;
/** The same, for a slow tick that would otherwise be forgotten. */
const LEAST_QUIET_MS = 5000;

/** More than a timeline of recent ticks reaches. */
const MOST_DUMPS_REMEMBERED = 100;

type SlowTick = Pick<Timing, 'tick' | 'ms'>;

/** Dumps the flight recorder when a tick is slow, hangs or breaks the world. */
export class Incidents {
  /** Of those that are in no dump yet. */
  private slowest: SlowTick | undefined;
  private lastDumpMs = Number.NEGATIVE_INFINITY;
  private writing: Promise<void> | undefined;
  private readonly written: (Omit<Dump, 'frames'> & { readonly file: string })[] = [];

  constructor(
    private readonly recorder: FlightRecorder,
    private readonly folder: Pick<DumpFolder, 'write' | 'writeNow'>,
    private readonly log: Log,
    private readonly now: () => number,
  ) {
    recorder.beforeDropping = (lastTick) => {
      if (this.slowest && this.slowest.tick <= lastTick) this.dumpSlowAfter(LEAST_QUIET_MS);
    };
  }

  /** After every tick. A slow one that comes soon after a dump waits for the next. */
  noteTick({ tick, ms }: SlowTick, isSlow: boolean): void {
    if (isSlow && ms > (this.slowest?.ms ?? 0)) this.slowest = { tick, ms };
    this.dumpSlowAfter(QUIET_MS);
  }

  /** The tick will never end, so the dump is written before this returns. */
  noteFatal(cause: Exclude<Cause, 'slow'>): void {
    this.slowest = undefined;
    try {
      const dump = this.recorder.dump();
      this.logWritten(this.folder.writeNow(cause, dump.lastTick, dump), dump.lastTick, dump);
    } catch (error) {
      this.logFailure(error);
    }
  }

  /** A slow tick's dump that holds this tick, if its file is still there. */
  async dumpHolding(tick: number): Promise<Dump | undefined> {
    const dump = this.written.findLast(({ firstTick, lastTick }) => firstTick <= tick && tick <= lastTick);
    const bytes = dump && (await readFile(dump.file).catch(() => undefined));
    return dump && bytes && { ...dump, frames: [bytes] };
  }

  async close(): Promise<void> {
    await this.writing;
    this.dumpSlowAfter(0);
    await this.writing;
  }

  private dumpSlowAfter(quietMs: number): void {
    const { slowest } = this;
    if (!slowest || this.writing || this.now() - this.lastDumpMs < quietMs) return;
    this.slowest = undefined;
    this.lastDumpMs = this.now();
    this.writing = this.writeSlow(slowest.tick)
      .catch((error) => this.logFailure(error))
      .finally(() => {
        this.writing = undefined;
      });
  }

  private async writeSlow(tick: number): Promise<void> {
    const dump = this.recorder.dump();
    const { firstTick, lastTick } = dump;
    if (tick < firstTick) return;
    const file = await this.folder.write('slow', tick, dump);
    if (this.written.push({ file, firstTick, lastTick }) > MOST_DUMPS_REMEMBERED) this.written.shift();
    this.logWritten(file, tick, dump);
  }

  private logWritten(file: string, tick: number, { firstTick, lastTick }: Dump): void {
    this.log.warn({ file, tick, firstTick, lastTick }, 'The flight recorder is dumped.');
  }

  private logFailure(error: unknown): void {
    this.log.error({ cause: (error as Error).message }, 'The flight recorder cannot be dumped.');
  }
}
