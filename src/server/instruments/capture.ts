import type { CpuProfile } from './sampler.ts';
import type { Timing } from './tick-timings.ts';
import { rounded, type TraceReport, TraceTotals } from './trace.ts';

/** The mean time of a tick and of each of its parts. */
export interface Summary extends TraceReport {
  readonly firstTick: number;
  readonly ticks: number;
  readonly ms: number;
  readonly parts: Readonly<Record<string, number>>;
}

export interface Capture {
  readonly profile: CpuProfile;
  readonly summary: Summary;
}

/** Adds up ticks' timings. */
export class Totals {
  ticks = 0;
  private firstTick = 0;
  private ms = 0;
  private readonly parts = new Map<string, number>();
  private readonly traces = new TraceTotals();

  readonly add = ({ tick, ms, names, parts, trace }: Timing): void => {
    if (this.ticks++ === 0) this.firstTick = tick;
    this.ms += ms;
    this.traces.add(tick, trace);
    for (const [index, name] of names.entries())
      this.parts.set(name, (this.parts.get(name) ?? 0) + parts[index]);
  };

  summary(): Summary {
    const { firstTick, ticks } = this;
    const parts = [...this.parts].map(([name, ms]) => [name, rounded(ms / ticks)]);
    const ms = rounded(this.ms / ticks);
    return { firstTick, ticks, ms, parts: Object.fromEntries(parts), ...this.traces.meanOver(ticks) };
  }
}
