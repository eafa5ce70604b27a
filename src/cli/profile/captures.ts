import { createWorld } from '../../game/create-world.ts';
import { populate } from '../../game/populate.ts';
import { Failure } from '../../problems/failure.ts';
import { terminalSafe } from '../../problems/format-problem.ts';
import type { AdminEndpoint } from '../../server/admin/endpoints.ts';
import { type Capture, Totals } from '../../server/instruments/capture.ts';
import { LONGEST_PROFILE_MS } from '../../server/instruments/live-profiler.ts';
import { Sampler } from '../../server/instruments/sampler.ts';
import { TickTimings } from '../../server/instruments/tick-timings.ts';
import { systemClock } from '../../server/loop/clock.ts';
import { GameRunner } from '../../server/loop/game-runner.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import type { Recording } from '../../server/recording/recording.ts';
import { type Outcome, Replay, type ReplayOptions } from '../../server/recording/replay.ts';
import { LocalBots } from '../../testing/bots/local-bots.ts';
import { askAdmin } from '../admin/ask-admin.ts';
import { withProgress } from '../progress.ts';
import { describeOtherSystems, describeOutcome, firstErrors } from '../replaying.ts';

const INTERVAL_MICROSECONDS = 200;
const WARM_UP_TICKS = 100;

/** Samples and times the ticks that `work` runs. */
export function capture(timings: TickTimings, work: () => void): Capture {
  const [sampler, totals] = [new Sampler(INTERVAL_MICROSECONDS), new Totals()];
  try {
    timings.listeners.add(totals.add);
    sampler.start();
    work();
    return { profile: sampler.stop(), summary: totals.summary() };
  } finally {
    timings.listeners.delete(totals.add);
    sampler.close();
  }
}

export function captureSimulation(game: LoadedGame, players: number, ticks: number): Promise<Capture> {
  const timings = new TickTimings(systemClock);
  const world = populate(createWorld({ ...game, seed: 1, onError: firstErrors() }));
  const runner = new GameRunner(world, game.definition, timings);
  const localBots = new LocalBots(runner);
  for (let player = 0; player < players; player++) localBots.add();

  return withProgress(WARM_UP_TICKS + ticks, 'ticks', async (progress) => {
    const runTo = (lastTick: number): void => {
      while (world.tick < lastTick) {
        runner.tick();
        timings.end();
        localBots.play();
        progress.update(world.tick);
      }
    };
    runTo(WARM_UP_TICKS);
    return capture(timings, () => runTo(WARM_UP_TICKS + ticks));
  });
}

/** Runs a recording as far as `to`, and samples from `from` on. `onProgress` is told how many ticks are done. */
export function sampleReplay(
  recording: Recording,
  options: ReplayOptions,
  { from, to }: { from: number; to: number },
  onProgress: (done: number) => void,
): { captured: Capture; outcome: Outcome } {
  const timings = new TickTimings(systemClock);
  const replay = new Replay(recording, { ...options, timings });
  const ticks = replay.ticks();
  const runUpTo = (tick: number): void => {
    for (let next = ticks.next(); !next.done && next.value < tick; next = ticks.next())
      onProgress(next.value - recording.firstTick);
  };
  runUpTo(from);
  onProgress(from - recording.firstTick);
  return { captured: capture(timings, () => runUpTo(to + 1)), outcome: replay.outcome() };
}

export function captureReplay(
  recording: Recording,
  options: ReplayOptions,
  { from = recording.firstTick, to = recording.lastTick },
): Promise<Capture> {
  const { source, firstTick, lastTick } = recording;
  if (Math.min(from, to) < firstTick || Math.max(from, to) > lastTick)
    throw new Failure(`${source.name} holds ticks ${firstTick} to ${lastTick}.`);

  return withProgress(to - firstTick + 1, 'ticks', async (progress) => {
    const { captured, outcome } = sampleReplay(recording, options, { from, to }, progress.update);
    if (outcome.divergedBy !== null) console.error(describeOutcome(outcome).map(terminalSafe).join('\n'));
    else if (outcome.otherSystems.length > 0) console.error(terminalSafe(describeOtherSystems(outcome)));
    return captured;
  });
}

export async function captureLive(server: AdminEndpoint, forMs: number): Promise<Capture> {
  console.error(`Profiling ${server.world} for ${forMs / 1000} s.`);
  return (await askAdmin(server, '/profile', { forMs })).json() as Promise<Capture>;
}

export async function captureSlowTick(
  server: AdminEndpoint,
  patienceMs: number,
  slowMs?: number,
): Promise<Capture> {
  console.error(`Waiting for a slow tick in ${server.world}.`);
  for (let leftMs = patienceMs; leftMs > 0; leftMs -= LONGEST_PROFILE_MS) {
    const asked = { forMs: Math.min(leftMs, LONGEST_PROFILE_MS), untilSlow: true, slowMs };
    const captured = await (await askAdmin(server, '/profile', asked)).json();
    if (captured) return captured as Capture;
  }
  throw new Failure(`No tick was slow in ${patienceMs / 1000} s.`);
}
