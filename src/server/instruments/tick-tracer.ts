import type { Entity } from '../../ecs/columns.ts';
import type { Tracer } from '../../world/methods/tracer.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Clock } from '../loop/clock.ts';
import type { Trace } from './trace.ts';

/** Of each kind. Names may be made of anything at run time, and each is a series in the metrics. */
const MOST_NAMES = 500;
export const OTHER = '(other)';

/** What is counted under one name: in this tick, and since the start. */
class Tally {
  calls = 0;
  amount = 0;
  total = 0;
  /** A span that is open inside itself is timed only once. */
  isOpen = false;
  slowestMs = 0;
  slowestRecord = 0;
  slowestId = 0;

  constructor(readonly name: string) {}
}

class Tallies {
  private readonly byName = new Map<string, Tally>();
  private readonly used: Tally[] = [];

  /** Counts a call. */
  use(name: string): Tally {
    const tally = this.byName.get(name) ?? this.add(this.byName.size < MOST_NAMES ? name : OTHER);
    if (tally.calls++ === 0) this.used.push(tally);
    return tally;
  }

  /** Ends the tick. */
  take<Row>(rowOf: (tally: Tally) => Row): Row[] {
    return this.used.splice(0).map((tally) => {
      const row = rowOf(tally);
      tally.total += tally.amount;
      tally.calls = tally.amount = tally.slowestMs = tally.slowestRecord = 0;
      return row;
    });
  }

  totals(scale = 1): [string, number][] {
    return Array.from(this.byName, ([name, { total }]) => [name, total * scale]);
  }

  private add(name: string): Tally {
    const tally = this.byName.get(name) ?? new Tally(name);
    this.byName.set(name, tally);
    return tally;
  }
}

/** A call under way. Its thing is read as it starts, since the handler may destroy or change it. */
interface Call {
  tally: Tally;
  record: number;
  id: number;
  startMs: number;
  nestedMs: number;
}

/** Times handlers and spans, with two readings of the clock for each call and no allocation. */
export class TickTracer implements Tracer {
  readonly handlers = new Tallies();
  readonly spans = new Tallies();
  readonly counters = new Tallies();
  private readonly stack: Call[] = [];
  private depth = 0;
  /** Held only during a tick, so that a world which a reload replaces can be collected at once. */
  private ticking: CoreWorld | undefined;

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  private get world(): CoreWorld {
    return this.ticking as CoreWorld;
  }

  begin(world: CoreWorld): void {
    this.ticking = world;
    this.depth = 0;
    world.calls.tracer = this;
  }

  end(): Trace {
    this.world.calls.tracer = undefined;
    const amountOf = ({ name, amount }: Tally): [string, number] => [name, amount];
    const trace = {
      handlers: this.handlers.take((tally) => ({
        name: tally.name,
        ms: tally.amount,
        calls: tally.calls,
        slowest: { ms: tally.slowestMs, thing: this.slowestThingOf(tally) },
      })),
      spans: this.spans.take(amountOf),
      counters: this.counters.take(amountOf),
    };
    this.ticking = undefined;
    return trace;
  }

  enter(handler: string, thing: Entity): void {
    const { Thing } = this.world.components;
    const tally = this.handlers.use(handler);
    this.stack[this.depth] ??= { tally, record: 0, id: 0, startMs: 0, nestedMs: 0 };
    const call = this.stack[this.depth++];
    call.tally = tally;
    call.record = Thing.archetype[thing] ?? 0;
    call.id = Thing.id[thing] ?? 0;
    call.nestedMs = 0;
    call.startMs = this.clock.now();
  }

  /** A handler is charged its own time, without that of the handlers which it set off. */
  leave(): void {
    const { tally, record, id, startMs, nestedMs } = this.stack[--this.depth];
    const wholeMs = this.clock.now() - startMs;
    const ownMs = Math.max(0, wholeMs - nestedMs);
    if (this.depth > 0) this.stack[this.depth - 1].nestedMs += wholeMs;
    tally.amount += ownMs;
    if (ownMs < tally.slowestMs) return;
    tally.slowestMs = ownMs;
    tally.slowestRecord = record;
    tally.slowestId = id;
  }

  span<Result>(name: string, run: () => Result): Result {
    const tally = this.spans.use(name);
    if (tally.isOpen) return run();
    const startMs = this.clock.now();
    tally.isOpen = true;
    try {
      return run();
    } finally {
      tally.isOpen = false;
      tally.amount += this.clock.now() - startMs;
    }
  }

  count(name: string, amount: number): void {
    this.counters.use(name).amount += amount;
  }

  private slowestThingOf({ slowestRecord, slowestId }: Tally): string | undefined {
    if (slowestRecord === 0) return undefined;
    const { players, entities, archetypes } = this.world;
    const name = players.of(entities.find(slowestId))?.name ?? archetypes.all[slowestRecord].key;
    return `${name} #${slowestId}`;
  }
}
