// A token bucket whose whole state is one number, `fullAt`: the time at which the bucket will be full again
// (the generic cell rate algorithm). It reads no clock, so the time may be a world's ticks or a server's milliseconds.

/** Allows `burst` things at once, and earns one back each `every`. */
export interface Rate {
  readonly burst: number;
  readonly every: number;
}

/** Sums of this fraction are exact even beside a date, so that rounding never costs a burst its last place. */
const GRAIN = 1 / 1024;

/** Allows `most` things at once, and earns them all back over `period`. */
export function ratePer(most: number, period: number): Rate {
  return { burst: most, every: Math.floor(period / most / GRAIN) * GRAIN };
}

/** How long until one more thing is allowed. 0 means now. */
export function waitFor({ burst, every }: Rate, fullAt: number, now: number): number {
  return every === 0 ? 0 : Math.max(0, fullAt - now - (burst - 1) * every);
}

/** Counts one thing, and gives the new `fullAt`. */
export function spend({ every }: Rate, fullAt: number, now: number): number {
  return Math.max(fullAt, now) + every;
}

/** One bucket that keeps its own state. */
export class RateLimiter {
  private fullAt = 0;
  private lastAsked = 0;

  constructor(private readonly rate: Rate) {}

  /** Counts one thing, if it is allowed. */
  take(now: number): boolean {
    // A clock that is set back must not add to the wait.
    this.fullAt -= Math.max(0, this.lastAsked - now);
    this.lastAsked = now;
    if (waitFor(this.rate, this.fullAt, now) > 0) return false;
    this.fullAt = spend(this.rate, this.fullAt, now);
    return true;
  }
}

/** A bucket for each key, on a clock that never runs backwards. Full buckets are forgotten. */
export class KeyedRateLimiter {
  /** The least recently used first. */
  private readonly fullAt = new Map<string, number>();

  constructor(private readonly rate: Rate) {}

  get size(): number {
    return this.fullAt.size;
  }

  waitFor(key: string, now: number): number {
    return waitFor(this.rate, this.fullAt.get(key) ?? now, now);
  }

  spend(key: string, now: number): void {
    const fullAt = spend(this.rate, this.fullAt.get(key) ?? now, now);
    this.fullAt.delete(key);
    this.forgetFull(now);
    this.fullAt.set(key, fullAt);
  }

  private forgetFull(now: number): void {
    for (const [key, fullAt] of this.fullAt) {
      if (fullAt > now) return;
      this.fullAt.delete(key);
    }
  }
}
