import { createHistogram } from 'node:perf_hooks';

export type Percentiles = Readonly<Record<'p50' | 'p90' | 'p99' | 'max', number>>;

/** What all of a run's bots have counted, since the ramp ended. */
export class BotStats {
  requests = 0;
  replies = 0;
  refusals = 0;
  sentBytes = 0;
  receivedBytes = 0;
  /** Counted during the ramp too. */
  mismatches = 0;
  /** The latest tick that any bot was sent. */
  tick = 0;
  private readonly microseconds = createHistogram();

  noteLatency(ms: number): void {
    this.microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  /** Null if no timed request was answered. */
  latencyMs(): Percentiles | null {
    if (this.microseconds.count === 0) return null;
    const [p50, p90, p99, max] = [50, 90, 99, 100].map(
      (percentile) => Math.round(this.microseconds.percentile(percentile) / 100) / 10,
    );
    return { p50, p90, p99, max };
  }

  endRamp(): void {
    this.requests = this.replies = this.refusals = this.sentBytes = this.receivedBytes = 0;
    this.microseconds.reset();
  }
}
