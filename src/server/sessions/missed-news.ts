import { hashOf } from '../accounts/secrets.ts';
import type { Clock } from '../loop/clock.ts';
import type { Goodbye } from './messages.ts';
import type { OutsideRequests } from './request-router.ts';
import type { Session } from './session.ts';

/** Well past the time for which a client tries to reconnect. */
const KEPT_MS = 10 * 60_000;

interface Missed {
  readonly messages?: readonly Uint8Array[];
  readonly requests?: OutsideRequests;
  /** Why they were removed, if they were. */
  readonly goodbye?: Goodbye;
}

/** What players had not been told when their characters left without a socket. It goes to whoever resumes. */
export class MissedNews {
  /** By the hash of the resume token, oldest first. */
  private readonly byToken = new Map<string, Missed & { readonly untilMs: number }>();

  constructor(private readonly clock: Clock) {}

  keepFrom(session: Session): void {
    const [messages, requests] = [session.takeKept(), session.router.outsideRequests];
    if (messages.length > 0 || requests) this.keep(session.token, { messages, requests });
  }

  handTo(session: Session): void {
    const key = hashOf(session.token);
    const { messages = [], requests } = this.byToken.get(key) ?? {};
    this.byToken.delete(key);
    for (const message of messages) session.tell(message);
    if (requests) session.router.resumeFrom(requests);
  }

  keepGoodbye(token: string, goodbye: Goodbye): void {
    this.keep(token, { goodbye });
  }

  goodbyeFor(token: string): Goodbye | undefined {
    return this.byToken.get(hashOf(token))?.goodbye;
  }

  sweep(): void {
    for (const [key, { untilMs }] of this.byToken) {
      if (untilMs > this.clock.now()) return;
      this.byToken.delete(key);
    }
  }

  private keep(token: string, missed: Missed): void {
    this.byToken.delete(hashOf(token));
    this.byToken.set(hashOf(token), { ...missed, untilMs: this.clock.now() + KEPT_MS });
  }
}
