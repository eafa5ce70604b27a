import { type PerformanceEntry, PerformanceObserver } from 'node:perf_hooks';
import { z } from 'zod';
import type { WorldPersistence } from '../../store/persistence.ts';
import { jsonAnswer, type Routes } from '../admin/port.ts';
import type { Core } from '../core.ts';
import type { GatewayPool } from '../gateway/gateway-pool.ts';
import type { Log } from '../log.ts';
import { LiveProfiler, LONGEST_PROFILE_MS } from './live-profiler.ts';
import { Metrics } from './metrics.ts';
import { reportOf, type Timing } from './tick-timings.ts';

const QUIET_MS = 1000;
/** Parts under this share of a slow tick are left out of its line. */
const SMALLEST_SHARE_LOGGED = 0.01;

const profileAsked = z.strictObject({
  forMs: z.number().positive().max(LONGEST_PROFILE_MS),
  untilSlow: z.boolean().optional(),
  slowMs: z.number().positive().optional(),
});

/** Watches a running core: metrics, health, slow ticks and profiles. */
export class Instruments {
  private readonly metrics: Metrics;
  private readonly profiler: LiveProfiler;
  private readonly collector = new PerformanceObserver((list) => this.noteCollections(list.getEntries()));
  private lastLogged: Timing | undefined;
  private unlogged = 0;

  constructor(
    private readonly core: Core,
    persistence: WorldPersistence,
    private readonly log: Log,
    private readonly slowMs: number,
    gateways?: GatewayPool,
  ) {
    this.metrics = new Metrics(core, persistence, gateways);
    this.profiler = new LiveProfiler(core.timings);
    this.collector.observe({ type: 'gc' });
    core.timings.listeners.add((timing) => {
      this.metrics.noteTick(timing);
      if (timing.ms > slowMs) this.noteSlow(timing);
    });
  }

  /** These name no player and change nothing, so a scraper needs no token, which every start would change. */
  get openRoutes(): Routes {
    return {
      'GET /metrics': () => this.metrics.scrape(),
      'GET /health': () => {
        const { status, game } = this.core;
        return jsonAnswer({ status, tick: game.world.tick }, status === 'running' ? 200 : 503);
      },
    };
  }

  get routes(): Routes {
    return {
      'GET /ticks': () => jsonAnswer(this.core.timings.recent.map(reportOf)),
      'POST /profile': async (body, signal) => {
        const { forMs, untilSlow, slowMs = this.slowMs } = profileAsked.parse(body);
        const { profiler } = this;
        return jsonAnswer(
          await (untilSlow ? profiler.untilSlow(slowMs, forMs, signal) : profiler.sample(forMs, signal)),
        );
      },
    };
  }

  close(): void {
    this.collector.disconnect();
    this.metrics.close();
  }

  /** A world in which every tick is slow logs one a second, and any that is twice as bad. */
  private noteSlow(timing: Timing): void {
    const last = this.lastLogged;
    if (last && timing.startMs - last.startMs < QUIET_MS && timing.ms < 2 * last.ms) {
      this.unlogged++;
      return;
    }
    const unlogged = this.unlogged || undefined;
    this.lastLogged = timing;
    this.unlogged = 0;
    // By then Node has queued the collections that interrupted the tick.
    setImmediate(() => {
      this.noteCollections(this.collector.takeRecords());
      const report = reportOf(timing);
      const parts = Object.entries(report.parts).filter(([, ms]) => ms >= report.ms * SMALLEST_SHARE_LOGGED);
      this.log.warn({ ...report, parts: Object.fromEntries(parts), unlogged }, 'A tick was slow.');
    });
  }

  private noteCollections(entries: readonly PerformanceEntry[]): void {
    for (const { startTime, duration } of entries) {
      this.metrics.noteCollection(duration);
      this.core.timings.noteCollection(startTime, duration);
    }
  }
}
