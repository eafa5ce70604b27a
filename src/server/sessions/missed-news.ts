import type { Reply } from '../../world/players.ts';
import { hashOf } from '../accounts/secrets.ts';
import type { Clock } from '../loop/clock.ts';
import type { Goodbye } from './messages.ts';
import type { Session } from './session.ts';

/** Well past the time for which a client tries to reconnect. */
const KEPT_MS = 10 * 60_000;

interface Missed {
  readonly messages?: readonly Uint8Array[];
  readonly replies?: readonly Reply[];
  /** Why they were removed, if they were. */
  readonly goodbye?: Goodbye;
}

/** What players had not been told when their characters left without a socket. It goes to whoever resumes. */
export class MissedNews {
  /** By the hash of the resume token, oldest first. */
  private readonly byToken = new Map<string, Missed & { readonly untilMs: number }>();

  constructor(private readonly clock: Clock) {}

  keepFrom(session: Session): void {
    const [messages, replies] = [session.takeKept(), session.router.repliesToHandOn()];
    if (messages.length + replies.length > 0) this.keep(session.token, { messages, replies });
  }

  handTo(session: Session): void {
    const key = hashOf(session.token);
    const { messages = [], replies = [] } = this.byToken.get(key) ?? {};
    this.byToken.delete(key);
    for (const message of messages) session.tell(message);
    session.router.resumeFrom(replies);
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
