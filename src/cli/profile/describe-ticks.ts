import type { TickReport } from '../../server/instruments/tick-timings.ts';

const SLOWEST_SHOWN = 5;
const PARTS_SHOWN = 3;

export function describeTicks(ticks: readonly TickReport[]): string[] {
  if (ticks.length === 0) return ['No tick has run yet.'];
  const sorted = ticks.toSorted((one, other) => one.ms - other.ms);
  const [median, p99] = [0.5, 0.99].map((share) =>
    sorted[Math.ceil(sorted.length * share) - 1].ms.toFixed(2),
  );
  return [
    `Ticks ${ticks[0].tick} to ${ticks[ticks.length - 1].tick}: median ${median} ms, p99 ${p99} ms. The slowest:`,
    ...sorted.slice(-SLOWEST_SHOWN).reverse().map(describe),
  ];
}

function describe({ tick, ms, gcMs, parts }: TickReport): string {
  const dearest = Object.entries(parts).slice(0, PARTS_SHOWN);
  const where = dearest.map(([name, partMs]) => `${name} ${partMs.toFixed(2)}`).join(', ');
  return `${String(tick).padStart(9)} ${ms.toFixed(2).padStart(8)} ms  ${where}; collecting garbage ${gcMs.toFixed(2)}`;
}
