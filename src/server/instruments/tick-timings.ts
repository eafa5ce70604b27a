import type { Game } from '../../game/game.ts';
import type { Clock } from '../loop/clock.ts';
import { TickTracer } from './tick-tracer.ts';
import { NO_TRACE, reportOfTrace, rounded, type TickReport, type Trace } from './trace.ts';

/** Five minutes of the usual tick. */
const TICKS_KEPT = 1500;

/** Where one tick's time went, in milliseconds. */
export interface Timing {
  readonly tick: number;
  readonly startMs: number;
  ms: number;
  /** The schedule's systems, then `save`, `record` and `other`. */
  readonly names: readonly string[];
  readonly parts: number[];
  /** The collector interrupts the parts, so this is inside them and not beside them. */
  gcMs: number;
  trace: Trace;
}

const OTHER_PARTS = ['save', 'record', 'other'] as const;

/** A report lists the slowest parts first. Systems that share a name are added together. */
export function reportOf({ tick, ms, gcMs, names, parts, trace }: Timing): TickReport {
  const byName = new Map<string, number>();
  for (const [index, name] of names.entries())
    byName.set(name, rounded((byName.get(name) ?? 0) + parts[index]));
  const costliestFirst = [...byName].sort(([, one], [, other]) => other - one);
  return {
    tick,
    ms: rounded(ms),
    gcMs: rounded(gcMs),
    parts: Object.fromEntries(costliestFirst),
    ...reportOfTrace(trace, ms),
  };
}

/** Times every tick, at the cost of one reading of the clock for each system, and keeps the latest. */
export class TickTimings {
  readonly recent: Timing[] = [];
  readonly listeners = new Set<(timing: Timing) => void>();
  private schedule: Game['schedule'] | undefined = undefined;
  readonly tracer: TickTracer;
  private names: readonly string[] = [];
  private current: Timing = { tick: 0, startMs: 0, ms: 0, names: [], parts: [], gcMs: 0, trace: NO_TRACE };
  private lastMs = 0;

  constructor(private readonly clock: Pick<Clock, 'now'>) {
    this.tracer = new TickTracer(clock);
  }

  begin({ world, schedule }: Game): void {
    if (this.schedule !== schedule) this.names = [...schedule.map(({ name }) => name), ...OTHER_PARTS];
    this.schedule = schedule;
    const { names } = this;
    this.tracer.begin(world);
    this.lastMs = this.clock.now();
    this.current = {
      tick: world.tick + 1,
      startMs: this.lastMs,
      ms: 0,
      names,
      parts: names.map(() => 0),
      gcMs: 0,
      trace: NO_TRACE,
    };
  }

  /** Charges the time since the last lap to the system at this place in the schedule. */
  readonly lap = (index: number): void => {
    const nowMs = this.clock.now();
    this.current.parts[index] += nowMs - this.lastMs;
    this.lastMs = nowMs;
  };

  lapOf(part: (typeof OTHER_PARTS)[number]): void {
    this.lap(this.names.lastIndexOf(part));
  }

  end(): void {
    const { current, recent } = this;
    current.trace = this.tracer.end();
    this.lapOf('other');
    current.ms = this.lastMs - current.startMs;
    if (recent.push(current) > TICKS_KEPT) recent.shift();
    for (const listener of this.listeners) listener(current);
  }

  /** Node tells of a collection only once the tick that it interrupted is over. */
  noteCollection(startMs: number, ms: number): void {
    const timing = this.recent.findLast((each) => each.startMs <= startMs);
    if (timing && startMs < timing.startMs + timing.ms) timing.gcMs += ms;
  }
}
