import { ByteBuffer } from 'flatbuffers';
import type { SentRequest } from '../../../game/definition/simulated-player.ts';
import * as wire from '../../../protocol/generated/wire.ts';

/** Long enough to cross any view on foot. A player has moved on to something else well before. */
const MOST_TICKS_UNANSWERED = 300;

/** Checks that each of one client's requests gets a reply, and no second one. The client library would hide both. */
export class ReplyCheck {
  private waiting: { readonly request: SentRequest; ticks: number }[] = [];
  private answered = new Set<number>();
  /** Replies up to this one may be repeated for a client that has just come back. */
  private lastBeforeSocket: number | undefined;

  constructor(private readonly violate: (what: string) => void) {}

  expect(request: SentRequest): void {
    this.waiting.push({ request, ticks: 0 });
  }

  startSocket(): void {
    this.answered = new Set();
    this.lastBeforeSocket = undefined;
  }

  /** Call it before the client is given the message. */
  inspect(bytes: Uint8Array): void {
    const message = wire.ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes));
    switch (message.bodyType()) {
      case wire.ServerBody.Welcome:
        this.lastBeforeSocket ??= message.body(new wire.Welcome()).lastRequest();
        break;
      case wire.ServerBody.Personal:
        this.noteReplies(message.body(new wire.Personal()));
        break;
      case wire.ServerBody.Social:
        this.noteReplies(message.body(new wire.Social()));
        break;
      case wire.ServerBody.Goodbye:
        this.checkNoneLeftBehind();
    }
  }

  /** The world has ticked, and the client has read all about it. */
  countTick(): void {
    this.waiting = this.waiting.filter(({ request }) => !request.pending.reply);
    for (const each of this.waiting) {
      if (++each.ticks === MOST_TICKS_UNANSWERED) this.violate(`had no reply to ${each.request.text}.`);
    }
  }

  private noteReplies(message: wire.Personal | wire.Social): void {
    for (let index = 0; index < message.repliesLength(); index++) {
      const reply = message.replies(index) as wire.Reply;
      if (this.answered.has(reply.id()) && reply.id() > (this.lastBeforeSocket ?? 0))
        this.violate(`had a second reply to request ${reply.id()}: ${reply.reason() ?? 'ok'}.`);
      this.answered.add(reply.id());
    }
  }

  private checkNoneLeftBehind(): void {
    const requests = this.waiting.map(({ request }) => request);
    const logout = requests.findIndex(({ kind, pending }) => kind === 'logout' && pending.reply?.ok);
    for (const { pending, text } of requests.slice(0, Math.max(0, logout))) {
      if (!pending.reply) this.violate(`was logged out with no reply to ${text}.`);
    }
  }
}
