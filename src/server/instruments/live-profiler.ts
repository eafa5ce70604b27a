import { setTimeout } from 'node:timers/promises';
import { Failure } from '../../problems/failure.ts';
import { type Capture, Totals } from './capture.ts';
import { Sampler } from './sampler.ts';
import type { TickTimings, Timing } from './tick-timings.ts';

/** Under the five minutes that Node's `fetch` waits for an answer. */
export const LONGEST_PROFILE_MS = 240_000;
const INTERVAL_MICROSECONDS = 1000;
/** While it waits for a slow tick, samples are thrown away this often. */
const WINDOW_MS = 30_000;
const MARGIN_MS = 5;

/** Profiles a running server. Each wait ends early with its signal, when whoever asked has gone. */
export class LiveProfiler {
  private isBusy = false;

  constructor(private readonly timings: TickTimings) {}

  sample(forMs: number, signal: AbortSignal): Promise<Capture> {
    const totals = new Totals();
    return this.withSampler(totals.add, async (sampler) => {
      sampler.start();
      await pause(forMs, signal);
      if (totals.ticks === 0) throw new Failure('No tick ran in that time.');
      return { profile: sampler.stop(), summary: totals.summary() };
    });
  }

  /** Only the samples around the first tick that takes longer than `slowMs`. Null if none comes in time. */
  untilSlow(slowMs: number, forMs: number, signal: AbortSignal): Promise<Capture | null> {
    const found = new AbortController();
    const listener = (timing: Timing): void => {
      if (timing.ms > slowMs) found.abort(timing);
    };
    return this.withSampler(listener, async (sampler) => {
      for (let leftMs = forMs; leftMs > 0 && !signal.aborted; leftMs -= WINDOW_MS) {
        sampler.start();
        await pause(Math.min(leftMs, WINDOW_MS), AbortSignal.any([signal, found.signal]));
        const profile = sampler.stop();
        if (!found.signal.aborted) continue;
        const slow: Timing = found.signal.reason;
        const totals = new Totals();
        totals.add(slow);
        const around = sampler.cut(profile, slow.startMs - MARGIN_MS, slow.startMs + slow.ms + MARGIN_MS);
        return { profile: around, summary: totals.summary() };
      }
      return null;
    });
  }

  private async withSampler<Result>(
    listener: (timing: Timing) => void,
    work: (sampler: Sampler) => Promise<Result>,
  ): Promise<Result> {
    if (this.isBusy) throw new Failure('This server is being profiled already.');
    const sampler = new Sampler(INTERVAL_MICROSECONDS);
    this.isBusy = true;
    this.timings.listeners.add(listener);
    try {
      return await work(sampler);
    } finally {
      this.timings.listeners.delete(listener);
      this.isBusy = false;
      sampler.close();
    }
  }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal }).catch(() => {});
}
