export type Counts = Record<string, number>;

export interface Violation {
  readonly seed: number;
  /** Of the simulation, from 1. The world's own count falls behind it with each pause and crash. */
  readonly tick: number;
  readonly what: string;
}

export interface SimulationReport {
  /** Requests that the players made. */
  readonly actions: number;
  readonly crashes: number;
  /** A run ends with the first tick that has any. */
  readonly violations: readonly Violation[];
  /** Of every tick's state. The same seed, game and build give the same one. */
  readonly hash: string;
  /** Requests that were answered `ok`, by kind. */
  readonly succeeded: Counts;
  /** What happened in the world, by kind of event. */
  readonly events: Counts;
  readonly faults: Counts;
}

/** Adds up counts, and puts them in order of name. */
export function sumOf(all: Iterable<Iterable<readonly [string, number]>>): Counts {
  const sums = new Map<string, number>();
  for (const counts of all) for (const [name, count] of counts) sums.set(name, (sums.get(name) ?? 0) + count);
  return Object.fromEntries([...sums].sort(([one], [other]) => (one < other ? -1 : 1)));
}
