import { Fenced } from './persistence.ts';

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 1000;

export interface Clock {
  now(): number;
  wait(ms: number): Promise<void>;
}

/** A world's writes, one at a time and in order. Each is tried until it succeeds, or the world is fenced. */
export class WriteQueue {
  trouble: Error | undefined;
  private readonly askedAtMs: number[] = [];
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly clock: Clock) {}

  get lagMs(): number {
    return this.askedAtMs.length === 0 ? 0 : this.clock.now() - this.askedAtMs[0];
  }

  add(write: () => Promise<void>): Promise<void> {
    this.askedAtMs.push(this.clock.now());
    const done = this.last.then(() => this.persist(write)).finally(() => this.askedAtMs.shift());
    this.last = done.catch(() => {});
    return done;
  }

  private async persist(write: () => Promise<void>): Promise<void> {
    for (let pauseMs = FIRST_RETRY_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_RETRY_MS)) {
      if (this.trouble instanceof Fenced) throw this.trouble;
      try {
        await write();
        this.trouble = undefined;
        return;
      } catch (error) {
        this.trouble = error as Error;
        if (!(error instanceof Fenced)) await this.clock.wait(pauseMs);
      }
    }
  }
}
