import type * as wire from '../protocol/generated/wire.ts';
import type { Layout } from '../protocol/layouts.ts';
import { type Request, type VerbName, worldVerbs } from '../protocol/requests.ts';
import { writeRequest } from '../protocol/write-client.ts';
import type { EventQueue } from './event-queue.ts';
import type { Farewell, PendingReply, Reply } from './types.ts';
import { listOf } from './vectors.ts';

export type Ask = Partial<Omit<Request, 'id'>>;

/** Packs a game's own request by the layouts of a Welcome, or says why it does not fit them. */
export type Draft = (layouts: readonly Layout[], mostBytes: number) => Ask | Farewell;

/** Only the world remembers which requests it took, so only these are safe to send again. */
const repeatableVerbs: ReadonlySet<VerbName> = new Set(worldVerbs);

export const offline: Farewell = {
  reason: 'offline',
  text: 'That was not done, as the connection was down.',
};

interface Waiting {
  ask: Ask;
  readonly draft?: Draft;
  readonly promise: Promise<Reply> & { id: number; reply: Reply | undefined };
  readonly resolve: (reply: Reply) => void;
  readonly lines: string[];
}

function waitFor(ask: Ask, id: number, draft?: Draft): Waiting {
  let resolve: Waiting['resolve'] = () => {};
  const promise = new Promise<Reply>((settle) => {
    resolve = settle;
  });
  return { ask, draft, promise: Object.assign(promise, { id, reply: undefined }), resolve, lines: [] };
}

/** Every request from when it is made until its one reply, across as many sockets as that takes. */
export class Requests {
  /** The server will close the socket once it has confirmed a logout, and that is no cause to reconnect. */
  hasLoggedOut = false;
  private unsent: Waiting[] = [];
  private readonly sent = new Map<number, Waiting>();
  private lastId = 0;

  constructor(
    private readonly eventQueue: EventQueue,
    private readonly onAnswered: () => void,
  ) {}

  get unanswered(): number {
    return this.sent.size;
  }

  get hasUnsent(): boolean {
    return this.unsent.length > 0;
  }

  add(ask: Ask, draft?: Draft): PendingReply {
    const waiting = waitFor(ask, ++this.lastId, draft);
    this.unsent.push(waiting);
    return waiting.promise;
  }

  refuse(farewell: Farewell): PendingReply {
    const waiting = waitFor({}, 0);
    if (farewell.text) this.eventQueue.post('line', farewell.text);
    this.settle(waiting, farewell);
    return waiting.promise;
  }

  takeNext(): Uint8Array {
    const waiting = this.unsent.shift() as Waiting;
    this.sent.set(waiting.promise.id, waiting);
    return writeRequest({ ...waiting.ask, id: waiting.promise.id });
  }

  hear(message: wire.Personal | wire.Social): void {
    for (const line of listOf(message.linesLength(), (at) => message.lines(at))) {
      const text = line.text() ?? '';
      this.sent.get(line.request())?.lines.push(text);
      this.eventQueue.post('line', text);
    }
  }

  /** After a reconnection the server repeats its recent replies, so one that nobody awaits is dropped. */
  answer(message: wire.Personal | wire.Social): void {
    for (const reply of listOf(message.repliesLength(), (at) => message.replies(at))) {
      const waiting = this.sent.get(reply.id());
      if (!waiting) continue;
      this.onAnswered();
      this.settle(waiting, { reason: reply.reason() ?? 'ok', text: reply.text() ?? '' });
      this.hasLoggedOut ||= waiting.ask.verb === 'logout' && reply.reason() === 'ok';
    }
  }

  /** On a new socket: what the server never took goes back to the front of the queue. */
  resumeAfter(lastTaken: number): void {
    const lost: Waiting[] = [];
    for (const [id, waiting] of this.sent) {
      if (!repeatableVerbs.has(waiting.ask.verb ?? 'command')) {
        this.settle(waiting, {
          reason: 'connection-lost',
          text: 'The connection was lost before an answer came.',
        });
      } else if (id > lastTaken) {
        this.sent.delete(id);
        lost.push(waiting);
      }
    }
    this.unsent = [...lost, ...this.unsent];
    this.lastId = Math.max(this.lastId, lastTaken);

    // The character's count may have gone past ours, on another device or before our first welcome.
    if (this.hasUnsent && this.unsent[0].promise.id <= lastTaken) {
      for (const { promise } of this.unsent) promise.id = ++this.lastId;
    }
  }

  /** After a Welcome, the old bytes of a game's own request could mean other values. */
  repackUnsent(layouts: readonly Layout[], mostBytes: number): void {
    for (const waiting of this.unsent.splice(0)) {
      const packed = waiting.draft?.(layouts, mostBytes) ?? waiting.ask;
      if ('reason' in packed) {
        this.eventQueue.post('line', packed.text);
        this.settle(waiting, packed);
      } else {
        waiting.ask = packed;
        this.unsent.push(waiting);
      }
    }
  }

  /** Refuses what the server never took, and says so once. Nobody misses a ping. */
  dropUnsent(): void {
    const dropped = this.unsent.splice(0);
    if (dropped.some(({ ask }) => ask.verb !== 'ping')) this.eventQueue.post('line', offline.text);
    for (const waiting of dropped) this.settle(waiting, offline);
  }

  abandon(farewell: Farewell): void {
    for (const waiting of [...this.sent.values(), ...this.unsent.splice(0)]) this.settle(waiting, farewell);
  }

  private settle({ promise, resolve, lines }: Waiting, { reason, text }: Farewell): void {
    // The server adds a count to a line that it would have repeated.
    if (text && !lines.some((line) => line.startsWith(text))) lines.push(text);
    this.sent.delete(promise.id);
    promise.reply = { id: promise.id, ok: reason === 'ok', reason, lines };
    resolve(promise.reply);
    this.eventQueue.post('reply', promise.reply);
  }
}
