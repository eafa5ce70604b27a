import { reportOf, TickTimings, type Timing } from '../../server/instruments/tick-timings.ts';
import type { TickReport } from '../../server/instruments/trace.ts';
import { systemClock } from '../../server/loop/clock.ts';
import { describeTick } from './describe-ticks.ts';

/** Keeps the slowest of the ticks that its `timings` time, however many there are. */
export class SlowestTick {
  readonly timings = new TickTimings(systemClock);
  private slowest: Timing | undefined;

  constructor() {
    this.timings.listeners.add((timing) => {
      if (!this.slowest || timing.ms > this.slowest.ms) this.slowest = timing;
    });
  }

  report(): TickReport | undefined {
    return this.slowest && reportOf(this.slowest);
  }

  describe(): string[] {
    const report = this.report();
    return report ? ['The slowest tick:', ...describeTick(report, false)] : [];
  }
}
