import { type Profiler, Session } from 'node:inspector';

export type CpuProfile = Profiler.Profile;

/** Samples this thread alone, whatever workers there are. It opens no port. */
export class Sampler {
  private readonly session = new Session();
  private stoppedMs = 0;

  constructor(intervalMicroseconds: number) {
    this.session.connect();
    this.post('Profiler.enable');
    this.post('Profiler.setSamplingInterval', { interval: intervalMicroseconds });
  }

  start(): void {
    this.post('Profiler.start');
  }

  stop(): CpuProfile {
    this.stoppedMs = performance.now();
    return (this.post('Profiler.stop') as Profiler.StopReturnType).profile;
  }

  /** Of the profile that has just stopped, the samples between two readings of `performance.now()`. */
  cut(profile: CpuProfile, fromMs: number, toMs: number): CpuProfile {
    const [startTime, endTime] = [fromMs, toMs].map((ms) =>
      Math.round(profile.endTime + (ms - this.stoppedMs) * 1000),
    );
    const nodes = new Map(
      profile.nodes.map(({ positionTicks: _, ...node }) => [node.id, { ...node, hitCount: 0 }]),
    );
    const [samples, timeDeltas]: number[][] = [[], []];
    let [time, keptTime] = [profile.startTime, startTime];
    for (const [index, id] of (profile.samples ?? []).entries()) {
      time += profile.timeDeltas?.[index] ?? 0;
      const node = nodes.get(id);
      if (!node || time < startTime || time > endTime) continue;
      node.hitCount++;
      samples.push(id);
      timeDeltas.push(time - keptTime);
      keptTime = time;
    }
    return { nodes: [...nodes.values()], startTime, endTime, samples, timeDeltas };
  }

  close(): void {
    this.session.disconnect();
  }

  /** A session on its own thread answers before `post` returns, so no tick can slip between a stop and a start. */
  private post(method: string, parameters?: object): unknown {
    let answer: { error: Error | null; result: unknown } | undefined;
    this.session.post(method, parameters, (error, result) => {
      answer = { error, result };
    });
    if (answer?.error) throw answer.error;
    return answer?.result;
  }
}
