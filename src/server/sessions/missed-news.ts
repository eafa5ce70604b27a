import { hashOf } from '../accounts/secrets.ts';
import type { Clock } from '../loop/clock.ts';
import type { Goodbye } from './messages.ts';

/** Well past the time for which a client tries to reconnect. */
const KEPT_MS = 10 * 60_000;

interface Missed {
  readonly messages?: readonly Uint8Array[];
  /** Why they were removed, if they were. */
  readonly goodbye?: Goodbye;
}

/** What players had not been told when their characters left without a socket. It goes to whoever resumes. */
export class MissedNews {
  /** By the hash of the resume token, oldest first. */
  private readonly byToken = new Map<string, Missed & { readonly untilMs: number }>();

  constructor(private readonly clock: Clock) {}

  keepMessages(token: string, messages: readonly Uint8Array[]): void {
    if (messages.length > 0) this.keep(token, { messages });
  }

  takeMessages(token: string): readonly Uint8Array[] {
    const messages = this.byToken.get(hashOf(token))?.messages ?? [];
    this.byToken.delete(hashOf(token));
    return messages;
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
