import type { TickReport } from '../../server/admin/web-console/shapes.ts';

/** More colours than this cannot be told apart. */
export const SYSTEMS_SHOWN = 7;

/** Each system's time in all these ticks, the slowest first. */
export function totalsOf(ticks: readonly TickReport[]): [name: string, ms: number][] {
  const totals = new Map<string, number>();
  for (const { parts } of ticks)
    for (const name in parts) totals.set(name, (totals.get(name) ?? 0) + parts[name]);
  return [...totals].sort(([, one], [, other]) => other - one);
}

/** The slowest systems. One that was shown `before` keeps its place, and so its colour. */
export function chooseSystems(ticks: readonly TickReport[], before: readonly string[]): string[] {
  const slowest = totalsOf(ticks)
    .slice(0, SYSTEMS_SHOWN)
    .map(([name]) => name);
  const newcomers = slowest.filter((name) => !before.includes(name));
  const kept = before.map((name) => (slowest.includes(name) ? name : newcomers.shift()));
  return [...kept.filter((name) => name !== undefined), ...newcomers];
}

/** For each place among the systems, the height of its top in each tick. The last is of the whole tick. */
export function stackedHeights(ticks: readonly TickReport[], systems: readonly string[]): number[][] {
  let below = ticks.map(() => 0);
  const tops = Array.from({ length: SYSTEMS_SHOWN }, (_, place) => {
    below = ticks.map(({ parts }, index) => below[index] + (parts[systems[place]] ?? 0));
    return below;
  });
  return [...tops, ticks.map(({ ms }) => ms)];
}

export function percentile(ticks: readonly TickReport[], share: number): number {
  const times = Float64Array.from(ticks, ({ ms }) => ms).sort();
  return times[Math.ceil(times.length * share) - 1] ?? 0;
}

export function slowestOf(ticks: readonly TickReport[]): TickReport[] {
  return ticks.toSorted((one, other) => other.ms - one.ms);
}

/** Where a chart's scale ends, so that a few spikes do not flatten all the other ticks. */
export function usualHeight(ticks: readonly TickReport[], slowMs: number): number {
  const timely = ticks.filter(({ ms }) => ms <= slowMs);
  return Math.min(percentile(ticks, 1), Math.max(3 * percentile(ticks, 0.9), percentile(timely, 0.99)));
}
