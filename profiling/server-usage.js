// What a running server's processes use, read from its metrics.
import { askAdmin } from '../dist/cli/admin/ask-admin.js';

export async function readUsage(card) {
  const metrics = await (await askAdmin(card, '/metrics')).text();
  const all = (name) =>
    Array.from(
      metrics.matchAll(new RegExp(`^tickwright_${name}(?:\\{.*\\})? (.+)$`, 'gm')),
      ([, value]) => +value,
    );
  return {
    tick: all('tick')[0],
    cpuSeconds: [...all('cpu_seconds_total'), ...all('gateway_cpu_seconds_total')],
    peakBytes: [...all('memory_bytes\\{kind="peak_resident"\\}'), ...all('gateway_peak_memory_bytes')],
  };
}

/** Each process's CPU time a tick, the world's first, between the outermost readings within these ticks. */
export function cpuMsPerTick(readings, firstTick, lastTick) {
  const within = readings.filter(({ tick }) => tick >= firstTick && tick <= lastTick);
  if (within.length < 2) throw new Error('The run was too short to measure. Give a longer --duration.');
  const [first, last] = [within[0], within.at(-1)];
  return last.cpuSeconds.map(
    (seconds, at) => (1000 * (seconds - first.cpuSeconds[at])) / (last.tick - first.tick),
  );
}
