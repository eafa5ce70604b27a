import { Failure } from '../../problems/failure.ts';
import type { KindReport } from './bot-script.ts';
import type { Percentiles } from './bot-stats.ts';
import { type Crowd, SocketBots } from './socket-bots.ts';

/** What a server lets one address have logging in at once, by default. */
const MOST_LOGGING_IN = 250;

export interface Load extends Crowd {
  readonly count: number;
  /** How many bots also run the full client. */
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
  /** As they crossed the network: framed, and perhaps compressed. */
  readonly wireBytesReceived: number;
  readonly bytesSent: number;
  readonly failed: number;
  readonly dropped: number;
  readonly mismatches: number;
  /** Why they failed to get in, or were dropped. */
  readonly reasons: Readonly<Record<string, number>>;
  /** The share of a core that the bots took. Near 1, the latency is partly their own. */
  readonly botsCpu: number;
  /** With a script, its requests by kind. */
  readonly kinds?: Readonly<Record<string, KindReport>>;
}

/** Runs one part of the work, which says how far it has come. */
type WithProgress = (
  total: number,
  unit: string,
  work: (progress: { update(done: number): void }) => Promise<void>,
) => Promise<void>;

export async function runBots(load: Load, withProgress: WithProgress): Promise<BotReport> {
  const bots = new SocketBots(load);
  try {
    await withProgress(load.count, 'bots', ({ update }) => ramp(bots, load, update));
    return await measure(bots, load, withProgress);
  } finally {
    bots.close();
  }
}

async function ramp(
  bots: SocketBots,
  { url, count, sample, rampMs }: Load,
  update: (done: number) => void,
): Promise<void> {
  // One bot logs in first, so that a wrong address or a game without guests is found out at once.
  bots.add(sample > 0);
  while (bots.loggingIn > 0) await bots.play();
  if (bots.firstRefusal) throw new Failure(`No bot can enter ${url}: ${bots.firstRefusal.text}`);

  const beganMs = performance.now();
  for (let opened = 1; opened < count || bots.loggingIn > 0; await bots.play()) {
    const due = Math.min(count, (count * (performance.now() - beganMs + 1)) / (rampMs + 1));
    for (; opened < due && bots.loggingIn < MOST_LOGGING_IN; opened++)
      bots.add((opened * sample) % count < sample);
    update(bots.entered);
  }
}

async function measure(
  bots: SocketBots,
  { count, sample, durationMs }: Load,
  withProgress: WithProgress,
): Promise<BotReport> {
  const { stats } = bots;
  const [firstTick, beganMs, cpuBefore] = [stats.tick + 1, performance.now(), process.cpuUsage()];
  const elapsedMs = (): number => performance.now() - beganMs;
  const wireBytesBefore = bots.wireBytes;
  stats.endRamp();
  bots.script?.endRamp();
  await withProgress(Math.ceil(durationMs / 1000), 'seconds', async ({ update }) => {
    while (elapsedMs() < durationMs && bots.playing > 0) {
      await bots.play();
      update(Math.floor(elapsedMs() / 1000));
    }
  });

  const { user, system } = process.cpuUsage(cpuBefore);
  const reasons = new Map(bots.refused);
  for (const [reason, times] of bots.dropped) reasons.set(reason, times + (reasons.get(reason) ?? 0));
  return {
    bots: count,
    connected: bots.entered,
    checked: bots.script ? count : Math.min(sample, count),
    seconds: Math.round(elapsedMs()) / 1000,
    firstTick,
    lastTick: stats.tick,
    requests: stats.requests,
    replies: stats.replies,
    refusals: stats.refusals,
    latencyMs: stats.latencyMs(),
    bytesReceived: stats.receivedBytes,
    wireBytesReceived: bots.wireBytes - wireBytesBefore,
    bytesSent: stats.sentBytes,
    failed: count - bots.entered,
    dropped: bots.entered - bots.playing,
    mismatches: stats.mismatches,
    reasons: Object.fromEntries(reasons),
    botsCpu: Math.round((user + system) / 10 / elapsedMs()) / 100,
    kinds: bots.script?.report(),
  };
}
