import { Failure } from '../../problems/failure.ts';
import { Swarm } from './swarm.ts';
import type { Percentiles } from './tally.ts';

/** What a server lets one address have logging in at once, by default. */
const MOST_LOGGING_IN = 250;

export interface Load {
  readonly url: string;
  readonly count: number;
  /** How many of them run the whole client too. */
  readonly sample: number;
  readonly rampMs: number;
  readonly durationMs: number;
}

/** Counts are of the time after the ramp, but for drops, failures and mismatches. */
export interface BotReport {
  readonly bots: number;
  readonly connected: number;
  readonly checked: number;
  readonly seconds: number;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly requests: number;
  readonly replies: number;
  readonly refusals: number;
  readonly latencyMs: Percentiles | null;
  readonly bytesReceived: number;
  readonly bytesSent: number;
  readonly failed: number;
  readonly dropped: number;
  readonly mismatches: number;
  /** Why they failed to get in, or were dropped. */
  readonly reasons: Readonly<Record<string, number>>;
  /** The share of a core that the bots took. Near 1, the latency is partly their own. */
  readonly botsCpu: number;
}

/** Runs one part of the work, which says how far it has come. */
type WithProgress = (
  total: number,
  unit: string,
  work: (progress: { update(done: number): void }) => Promise<void>,
) => Promise<void>;

export async function runBots(load: Load, withProgress: WithProgress): Promise<BotReport> {
  const swarm = new Swarm(load.url);
  try {
    await withProgress(load.count, 'bots', ({ update }) => ramp(swarm, load, update));
    return await measure(swarm, load, withProgress);
  } finally {
    swarm.close();
  }
}

async function ramp(
  swarm: Swarm,
  { url, count, sample, rampMs }: Load,
  update: (done: number) => void,
): Promise<void> {
  // One goes ahead, so that a wrong address or a game without guests is found out at once.
  swarm.add(sample > 0);
  while (swarm.loggingIn > 0) await swarm.play();
  if (swarm.firstRefusal) throw new Failure(`No bot can enter ${url}: ${swarm.firstRefusal.text}`);

  const beganMs = performance.now();
  for (let opened = 1; opened < count || swarm.loggingIn > 0; await swarm.play()) {
    const due = Math.min(count, (count * (performance.now() - beganMs + 1)) / (rampMs + 1));
    for (; opened < due && swarm.loggingIn < MOST_LOGGING_IN; opened++)
      swarm.add((opened * sample) % count < sample);
    update(swarm.entered);
  }
}

async function measure(
  swarm: Swarm,
  { count, sample, durationMs }: Load,
  withProgress: WithProgress,
): Promise<BotReport> {
  const { tally } = swarm;
  const [firstTick, beganMs, cpuBefore] = [tally.tick + 1, performance.now(), process.cpuUsage()];
  const elapsedMs = (): number => performance.now() - beganMs;
  tally.endRamp();
  await withProgress(Math.ceil(durationMs / 1000), 'seconds', async ({ update }) => {
    while (elapsedMs() < durationMs && swarm.playing > 0) {
      await swarm.play();
      update(Math.floor(elapsedMs() / 1000));
    }
  });

  const { user, system } = process.cpuUsage(cpuBefore);
  const reasons = new Map(swarm.refused);
  for (const [reason, times] of swarm.dropped) reasons.set(reason, times + (reasons.get(reason) ?? 0));
  return {
    bots: count,
    connected: swarm.entered,
    checked: Math.min(sample, count),
    seconds: Math.round(elapsedMs()) / 1000,
    firstTick,
    lastTick: tally.tick,
    requests: tally.requests,
    replies: tally.replies,
    refusals: tally.refusals,
    latencyMs: tally.latencyMs(),
    bytesReceived: tally.receivedBytes,
    bytesSent: tally.sentBytes,
    failed: count - swarm.entered,
    dropped: swarm.entered - swarm.playing,
    mismatches: tally.mismatches,
    reasons: Object.fromEntries(reasons),
    botsCpu: Math.round((user + system) / 10 / elapsedMs()) / 100,
  };
}
