import type { Pace } from './conversation.ts';
import type { Session } from './types.ts';

const SECOND_MS = 1000;
/** Of the server's messages a second. The rest is left for resyncs. Acks that are due cost nothing. */
const REQUEST_SHARE = 0.9;

/**
 * Keeps under the server's limits however the network bunches messages. A request counts from when
 * it is sent until a second after its reply, and the server must have received it between the two.
 */
export class ClockPace implements Pace {
  private readonly answeredAtMs: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly wake: () => void) {}

  noteReply(): void {
    this.answeredAtMs.push(performance.now());
  }

  mayRequest({ messagesPerSecond, waitingRequests }: Session, unanswered: number): boolean {
    if (unanswered >= waitingRequests) return false;
    const recent = this.answeredAtMs;
    const sinceMs = performance.now() - SECOND_MS;
    while (recent.length > 0 && recent[0] <= sinceMs) recent.shift();
    if (unanswered + recent.length < Math.max(1, Math.floor(messagesPerSecond * REQUEST_SHARE))) return true;

    this.stop();
    if (recent.length > 0) this.timer = setTimeout(this.wake, Math.ceil(recent[0] - sinceMs));
    return false;
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
