import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../server/loop/clock.ts';

const START_DATE_MS = Date.UTC(2030, 0, 1);

/** Time that moves only when it is told to. */
export class SteppedClock implements Clock {
  private nowMs = 0;
  private sleepers: { readonly untilMs: number; wake(): void }[] = [];

  readonly now = (): number => this.nowMs;
  readonly date = (): number => START_DATE_MS + this.nowMs;
  readonly wait = (ms: number): Promise<void> =>
    new Promise((wake) => this.sleepers.push({ untilMs: this.nowMs + ms, wake }));

  /** Nothing in a simulation waits for the machine, so one turn of the event loop ends all that can end. */
  settle(): Promise<void> {
    return setImmediate();
  }

  pass(ms: number): Promise<void> {
    this.nowMs += ms;
    for (const { untilMs, wake } of this.sleepers) if (untilMs <= this.nowMs) wake();
    this.sleepers = this.sleepers.filter(({ untilMs }) => untilMs > this.nowMs);
    return this.settle();
  }

  /** Lets time pass until the work is done, and throws if a minute is not enough. */
  async finish<Result>(what: string, work: Promise<Result>): Promise<Result> {
    let isDone = false;
    const noteDone = (): void => {
      isDone = true;
    };
    work.then(noteDone, noteDone);
    await this.settle();
    for (let seconds = 0; !isDone; seconds++) {
      if (seconds === 60) throw new Error(`${what} never ended.`);
      await this.pass(1000);
    }
    return work;
  }
}
