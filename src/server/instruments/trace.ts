const HANDLERS_REPORTED = 5;
/** Handlers under this share of a tick are left out of its report. */
const SMALLEST_SHARE = 0.01;

export interface HandlerTime {
  /** As in the log of exceptions: `PLUGIN: handler`, with no prefix for the game's own. */
  readonly name: string;
  readonly ms: number;
  readonly calls: number;
  /** Its longest call. The thing is a player's name or a record's key, and then the permanent id. */
  readonly slowest: { readonly ms: number; readonly thing?: string; readonly tick?: number };
}

type Amounts = readonly (readonly [name: string, amount: number])[];

/** What plugins' code did in one tick. */
export interface Trace {
  readonly handlers: readonly HandlerTime[];
  readonly spans: Amounts;
  readonly counters: Amounts;
}

/** Each lists the greatest first, and is left out if it is empty. */
export interface TraceReport {
  readonly handlers?: readonly HandlerTime[];
  readonly spans?: Readonly<Record<string, number>>;
  readonly counters?: Readonly<Record<string, number>>;
}

/** A tick's timing, as people and scripts are shown it. */
export interface TickReport extends TraceReport {
  readonly tick: number;
  readonly ms: number;
  readonly gcMs: number;
  readonly parts: Readonly<Record<string, number>>;
}

export const NO_TRACE: Trace = { handlers: [], spans: [], counters: [] };

export function rounded(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}

function greatestFirst(amounts: Amounts, ticks: number): Record<string, number> {
  const sorted = amounts.toSorted(([, one], [, other]) => other - one);
  return Object.fromEntries(sorted.map(([name, amount]) => [name, rounded(amount / ticks)]));
}

function meanOf({ handlers, spans, counters }: Trace, ticks: number, mostHandlers: number): TraceReport {
  const costliest = handlers
    .toSorted((one, other) => other.ms - one.ms)
    .slice(0, mostHandlers)
    .map(({ name, ms, calls, slowest }) => ({
      name,
      ms: rounded(ms / ticks),
      calls: rounded(calls / ticks),
      slowest: { ...slowest, ms: rounded(slowest.ms) },
    }));
  return {
    ...(costliest.length > 0 && { handlers: costliest }),
    ...(spans.length > 0 && { spans: greatestFirst(spans, ticks) }),
    ...(counters.length > 0 && { counters: greatestFirst(counters, ticks) }),
  };
}

export function reportOfTrace(trace: Trace, tickMs: number): TraceReport {
  const handlers = trace.handlers.filter(({ ms }) => ms > tickMs * SMALLEST_SHARE);
  return meanOf({ ...trace, handlers }, 1, HANDLERS_REPORTED);
}

/** Adds up ticks' traces. */
export class TraceTotals {
  private readonly handlers = new Map<string, HandlerTime>();
  private readonly spans = new Map<string, number>();
  private readonly counters = new Map<string, number>();

  add(tick: number, trace: Trace): void {
    for (const { name, ms, calls, slowest } of trace.handlers) {
      const sum = this.handlers.get(name);
      this.handlers.set(name, {
        name,
        ms: ms + (sum?.ms ?? 0),
        calls: calls + (sum?.calls ?? 0),
        slowest: sum && sum.slowest.ms >= slowest.ms ? sum.slowest : { ...slowest, tick },
      });
    }
    for (const kind of ['spans', 'counters'] as const)
      for (const [name, amount] of trace[kind]) this[kind].set(name, (this[kind].get(name) ?? 0) + amount);
  }

  meanOver(ticks: number): TraceReport {
    const handlers = [...this.handlers.values()];
    return meanOf({ handlers, spans: [...this.spans], counters: [...this.counters] }, ticks, handlers.length);
  }
}
