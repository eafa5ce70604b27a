export interface Clock {
  /** Milliseconds that never run backwards. */
  now(): number;
  /** Milliseconds since 1970, for what is stored. */
  date(): number;
}

export const systemClock: Clock = { now: () => performance.now(), date: Date.now };
