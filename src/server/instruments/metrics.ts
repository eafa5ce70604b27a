import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import type { WorldPersistence } from '../../store/persistence.ts';
import type { Core } from '../core.ts';
import type { GatewayUsage } from '../gateway/controls.ts';
import type { GatewayPool } from '../gateway/gateway-pool.ts';
import type { HttpAnswer } from '../transport/transport.ts';
import { countByRecord } from './count-records.ts';
import type { Timing } from './tick-timings.ts';

const LOOP_PROBE_MS = 20;
/** From a tenth of a millisecond to three seconds, with bounds at 100 and 200 ms. */
const BUCKETS = exponentialBuckets(0.2 / 2 ** 11, 2, 16);

/** One number, or one for each value of a label. */
type Reading = number | Iterable<readonly [string, number]>;

/** Only the histograms are fed by the tick. All else is read when somebody scrapes. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly loopDelay = monitorEventLoopDelay({ resolution: LOOP_PROBE_MS });
  private readonly ticks = this.histogram(
    'tick_seconds',
    'Whole ticks, with sends and the comparison for a save.',
  );
  private readonly systems = this.histogram('system_seconds', 'Each part of a tick.', 'system');
  private readonly collections = this.histogram('gc_seconds', "The garbage collector's pauses.");
  private systemNames: readonly string[] = [];
  private bySystem: Histogram.Internal<string>[] = [];
  private overruns = 0;

  constructor(
    private readonly core: Core,
    persistence: WorldPersistence,
    gateways?: GatewayPool,
  ) {
    const { connections } = core;
    this.loopDelay.enable();
    this.counter('tick_overruns_total', 'Ticks that took longer than a tick.', () => this.overruns);
    this.gauge('tick', "The last tick's number.", () => core.game.world.tick);
    this.gauge('players', 'Characters in the world.', () => core.game.world.players.count);
    this.gauge('entities', 'Things, creatures and locations.', () => core.game.world.entities.count);
    this.gauge(
      'record_entities',
      'Entities of the commonest records.',
      () => countByRecord(core.game.world),
      'record',
    );
    const { handlers, spans, counters } = core.timings.tracer;
    this.counter(
      'handler_seconds_total',
      "Each handler's own time.",
      () => handlers.totals(0.001),
      'handler',
    );
    this.counter('span_seconds_total', "The time in a game's spans.", () => spans.totals(0.001), 'span');
    this.counter('counted_total', "A game's own counters.", () => counters.totals(), 'counter');
    this.counter('events_total', 'Events since the last reload.', () => core.game.eventCounts, 'kind');
    this.gauge('connections', 'Open sockets.', () => connections.all.size);
    this.counter('closed_connections_total', 'Sockets closed.', () => connections.closures, 'reason');
    this.counter('sent_bytes_total', "Messages' bytes sent.", () => connections.totalOf('sentBytes'));
    this.counter('received_bytes_total', "Messages' bytes read.", () => connections.totalOf('receivedBytes'));
    this.gauge('unacknowledged_bytes', 'Sent, and not yet acknowledged.', () =>
      connections.sumOf(({ backlog }) => backlog),
    );
    this.gauge('unsent_bytes', "Queued in the server's memory.", () =>
      connections.sumOf(({ unsentBytes }) => unsentBytes),
    );
    this.gauge('slow_clients', 'Clients that owe more than limits.unsentBytes.', () =>
      connections.sumOf(({ backlog }) => Number(backlog > connections.limits.unsentBytes)),
    );
    this.gauge('save_lag_seconds', 'The wait of the oldest unfinished save.', () => persistence.lagMs / 1000);
    this.gauge('paused', '1 while the world waits for its store.', () => Number(core.isPaused));
    this.gauge(
      'event_loop_delay_seconds',
      'Since the last scrape.',
      () => this.takeLoopDelay(),
      'percentile',
    );
    this.gauge('memory_bytes', "The process's memory.", memory, 'kind');
    this.counter('cpu_seconds_total', 'The CPU time of all threads.', cpuSeconds);
    if (gateways) this.watchGateways(gateways);
  }

  noteTick({ ms, names, parts }: Timing): void {
    this.ticks.observe(ms / 1000);
    if (ms > this.core.game.world.rules.tickMs) this.overruns++;
    if (this.systemNames !== names) this.bySystem = names.map((name) => this.systems.labels(name));
    this.systemNames = names;
    for (let index = 0; index < parts.length; index++) this.bySystem[index].observe(parts[index] / 1000);
  }

  noteCollection(ms: number): void {
    this.collections.observe(ms / 1000);
  }

  async scrape(): Promise<HttpAnswer> {
    const headers = { 'Content-Type': this.registry.contentType };
    return { status: 200, headers, body: await this.registry.metrics() };
  }

  close(): void {
    this.loopDelay.disable();
  }

  private watchGateways(pool: GatewayPool): void {
    const each = (measure: keyof GatewayUsage) => (): Reading =>
      Array.from(pool.running, ([number, { usage }]) => [String(number), usage?.[measure] ?? 0] as const);
    const queued = (): Reading =>
      Array.from(pool.running, ([number, { unsentBytes }]) => [String(number), unsentBytes] as const);
    this.counter('gateway_replacements_total', 'Gateways that were replaced.', () => pool.replacements);
    this.counter('gateway_cpu_seconds_total', "A gateway's CPU time.", each('cpuSeconds'), 'gateway');
    this.gauge('gateway_memory_bytes', "A gateway's resident memory.", each('residentBytes'), 'gateway');
    this.gauge(
      'gateway_peak_memory_bytes',
      'The most that it has been.',
      each('peakResidentBytes'),
      'gateway',
    );
    this.gauge('gateway_connections', "A gateway's open sockets.", each('connections'), 'gateway');
    this.gauge(
      'gateway_unsent_bytes',
      'Queued in a gateway for its clients.',
      each('unsentBytes'),
      'gateway',
    );
    this.gauge('gateway_backlog_bytes', 'Queued in the world for a gateway.', queued, 'gateway');
  }

  /** Node measures the time between probes, of which the probes' own interval is no delay. */
  private takeLoopDelay(): Reading {
    const delays = [50, 99, 100].map((percentile) => {
      const ms = this.loopDelay.percentile(percentile) / 1e6 - LOOP_PROBE_MS;
      return [String(percentile), Math.max(0, ms) / 1000] as const;
    });
    this.loopDelay.reset();
    return delays;
  }

  private histogram(name: string, help: string, label?: string): Histogram {
    return new Histogram({ ...this.describe(name, help, label), buckets: BUCKETS });
  }

  private gauge(name: string, help: string, read: () => Reading, label?: string): void {
    const gauge: Gauge = new Gauge({
      ...this.describe(name, help, label),
      collect: () => fill(gauge, read(), label),
    });
  }

  private counter(name: string, help: string, read: () => Reading, label?: string): void {
    const counter: Counter = new Counter({
      ...this.describe(name, help, label),
      collect: () => fill(counter, read(), label),
    });
  }

  private describe(
    name: string,
    help: string,
    label: string | undefined,
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
    return { name: `tickwright_${name}`, help, labelNames: label ? [label] : [], registers: [this.registry] };
  }
}

function fill(metric: Counter | Gauge, reading: Reading, label = ''): void {
  metric.reset();
  if (typeof reading === 'number') metric.inc(reading);
  else for (const [key, value] of reading) metric.inc({ [label]: key }, value);
}

function memory(): Reading {
  const { rss: resident, heapUsed: heap, external } = process.memoryUsage();
  return Object.entries({ resident, peak_resident: process.resourceUsage().maxRSS * 1024, heap, external });
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
