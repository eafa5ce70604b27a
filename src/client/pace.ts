import type { Pace } from './conversation.ts';
import type { Session } from './types.ts';

const SECOND_MS = 1000;
/** Of the server's messages a second. Reports (acks and resyncs) have their own share, so requests cannot starve them. */
const REQUEST_SHARE = 0.75;
const REPORT_SHARE = 0.2;

/**
 * Keeps under the server's limits however the network bunches messages. A request counts from when
 * it is sent until a second after its reply, and the server must have received it between the two.
 */
export class ClockPace implements Pace {
  private readonly answeredAtMs: number[] = [];
  private nextReportMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wakeAtMs = Number.POSITIVE_INFINITY;

  constructor(private readonly wake: () => void) {}

  noteReply(): void {
    this.answeredAtMs.push(performance.now());
  }

  mayRequest({ messagesPerSecond, waitingRequests }: Session, unanswered: number): boolean {
    if (unanswered >= waitingRequests) return false;
    const recent = this.answeredAtMs;
    while (recent.length > 0 && recent[0] <= performance.now() - SECOND_MS) recent.shift();
    if (unanswered + recent.length < Math.max(1, Math.floor(messagesPerSecond * REQUEST_SHARE))) return true;
    if (recent.length > 0) this.wakeBy(recent[0] + SECOND_MS);
    return false;
  }

  mayReport({ messagesPerSecond }: Session): boolean {
    const nowMs = performance.now();
    if (nowMs < this.nextReportMs) {
      this.wakeBy(this.nextReportMs);
      return false;
    }
    this.nextReportMs = nowMs + SECOND_MS / (messagesPerSecond * REPORT_SHARE);
    return true;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.wakeAtMs = Number.POSITIVE_INFINITY;
  }

  private wakeBy(atMs: number): void {
    if (atMs >= this.wakeAtMs) return;
    this.stop();
    this.wakeAtMs = atMs;
    this.timer = setTimeout(
      () => {
        this.stop();
        this.wake();
      },
      Math.ceil(atMs - performance.now()),
    );
  }
}
