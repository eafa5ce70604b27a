import type * as wire from '../protocol/generated/wire.ts';
import type { Clock } from './types.ts';

/** The server's clock as the last ping found it. */
export class ServerClock {
  reading: Clock | undefined;
  /** When that tick ran, by our own clock. */
  private tickedAtMs = 0;

  learn(clock: wire.Clock): void {
    this.reading = { tick: clock.tick(), sinceTickMs: clock.sinceTickMs(), timeMs: clock.timeMs() };
    this.tickedAtMs = performance.now() - clock.sinceTickMs();
  }

  msUntil(tick: number, tickMs: number): number | undefined {
    if (!this.reading) return undefined;
    // A paused world's last tick may be long ago, and its timers have waited with it.
    const pausedMs = Math.max(0, this.reading.sinceTickMs - tickMs);
    const dueMs = this.tickedAtMs + pausedMs + (tick - this.reading.tick) * tickMs;
    return Math.max(0, dueMs - performance.now());
  }
}
