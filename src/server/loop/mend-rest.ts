import type { Clock } from './clock.ts';

/** A slip that comes back within this long is taken to be one that the game keeps making. */
const REPEAT_MS = 60_000;
const LEAST_REST_MS = 5000;
/** So mending takes at most a tenth of the time, however large the world is. */
const REST_PER_MS_MENDING = 9;

/** Each save of a game that keeps writing to managed arrays rebuilds the world. This spaces those saves out. */
export class MendRest {
  private beganMs = 0;
  private repeatsUntilMs = Number.NEGATIVE_INFINITY;
  private restsUntilMs = Number.NEGATIVE_INFINITY;
  private readonly waiting: ((saved: Promise<boolean>) => void)[] = [];

  constructor(private readonly clock: Clock) {}

  get isResting(): boolean {
    return this.clock.now() < this.restsUntilMs;
  }

  beginMend(): void {
    this.beganMs = this.clock.now();
  }

  /** Gives how long saves now wait. After a single slip they do not. */
  endMend(): number {
    const nowMs = this.clock.now();
    const isRepeat = this.beganMs < this.repeatsUntilMs;
    const restMs = isRepeat ? Math.max(LEAST_REST_MS, (nowMs - this.beganMs) * REST_PER_MS_MENDING) : 0;
    this.restsUntilMs = nowMs + restMs;
    this.repeatsUntilMs = this.restsUntilMs + REPEAT_MS;
    return restMs;
  }

  /** The outcome of the next save that is made. */
  awaitSave(): Promise<boolean> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  noteSave(saved: Promise<boolean>): void {
    for (const resolve of this.waiting.splice(0)) resolve(saved);
  }
}
