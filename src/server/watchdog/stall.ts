export const POLL_MS = 250;
/** A tick that waits, and so uses no processor, is given this many times the limit. */
const WAITING_FACTOR = 6;

/** How long one tick has lasted, leaving out the time in which the process was not allowed to run. */
export class Stall {
  /** The watchdog's own thread was running for this long. A stopped or sleeping process adds next to nothing. */
  awakeMs = 0;
  private cpuMs = 0;

  constructor(private readonly limitMs: number) {}

  /** The clock's time and the processor's since the last poll. */
  add(wallMs: number, cpuMs: number): void {
    const awakeMs = Math.min(wallMs, 2 * POLL_MS);
    this.awakeMs += awakeMs;
    this.cpuMs += Math.min(cpuMs, awakeMs);
  }

  get isHung(): boolean {
    return this.cpuMs >= this.limitMs || this.awakeMs >= this.limitMs * WAITING_FACTOR;
  }
}
