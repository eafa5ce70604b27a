const WARM_UP = { ticks: 2000, fewestTicks: 2, cpuMs: 6000 };
const TIMED = { ticks: 500, fewestTicks: 5, cpuMs: 20_000 };
/** A median of fewer ticks than this says too little for a ratio. */
const FEWEST_FOR_A_RATIO = 30;

/**
 * Times `tick`, which returns the bytes that it made for all viewers, and gives a benchmark's row. `prepare` runs
 * before each tick and is not timed. A slow engine gets fewer ticks, and under 100 its p99 is its worst.
 *
 * Time is the process's CPU time, so it counts the collector's threads but not the machine's other work.
 */
export function measure({ workload, engine, viewers, prepare, tick }) {
  runTicks(WARM_UP, prepare, tick);
  const { times, bytes } = runTicks(TIMED, prepare, tick);
  times.sort((a, b) => a - b);
  return {
    workload,
    engine,
    ticks: times.length,
    medianMs: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
    bytesPerViewer: Math.round(bytes / times.length / viewers),
  };
}

function runTicks({ ticks, fewestTicks, cpuMs }, prepare, tick) {
  const times = [];
  let bytes = 0;
  let spentMs = 0;
  while (times.length < fewestTicks || (times.length < ticks && spentMs < cpuMs)) {
    prepare();
    const before = process.cpuUsage();
    bytes += tick();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    spentMs += times.at(-1);
  }
  return { times, bytes };
}

/** A peer's median as a multiple of ours. Undefined for our own row, and where the peer ran too few ticks. */
export function ratioOf(row, ours) {
  return ours && row !== ours && row.ticks >= FEWEST_FOR_A_RATIO ? row.medianMs / ours.medianMs : undefined;
}

export function percentile(sorted, share) {
  return sorted[Math.ceil(sorted.length * share) - 1];
}
