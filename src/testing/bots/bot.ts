import { ByteBuffer } from 'flatbuffers';
import { Client } from '../../client/client.ts';
import type { Farewell } from '../../client/types.ts';
import * as wire from '../../protocol/generated/wire.ts';
import { writeAck, writeRequest, writeResync } from '../../protocol/write-client.ts';
import type { BotPolicy } from './bot-policy.ts';
import type { BotStats } from './bot-stats.ts';

/** Half of the server's messages a second are left for acks and for bunching on the way. */
const REQUEST_SHARE = 0.5;

/** The ticks to let pass after each request. */
export function restTicksFor(messagesPerSecond: number, tickMs: number): number {
  return Math.ceil(1000 / (messagesPerSecond * REQUEST_SHARE) / tickMs) - 1;
}

/** One player's side of the protocol, cheap enough to run by the thousand: most scenes are counted, and not read. */
export class Bot {
  /** 0 until the bot is welcomed. */
  tickMs = 0;
  farewell: Farewell | undefined;
  private ackBytes = Number.POSITIVE_INFINITY;
  private receivedBytes = 0;
  private acknowledgedBytes = 0;
  private restTicks = 0;
  private ticksToRest = 0;
  private lastId = 0;
  /** The walk under way, and the request being timed. 0 when there is none. */
  private walkId = 0;
  private timedId = 0;
  private timedSinceMs = 0;
  private isSceneSplit = false;
  private checker: Client | undefined;

  constructor(
    private readonly policy: BotPolicy,
    private readonly stats: BotStats,
    private readonly transmit: (bytes: Uint8Array) => void,
  ) {}

  /** Also feeds every message to a full client, which checks each scene. Call it before the first message. */
  keepScene(): void {
    this.checker = new Client(() => {});
    this.checker.on('mismatch', () => {
      this.stats.mismatches++;
      this.send(writeResync());
    });
  }

  /** Once a tick. */
  act(): void {
    if (this.timedId !== 0 || this.ticksToRest-- > 0) return;
    const decision = this.policy.decide(this.walkId !== 0);
    if (!decision) return;
    const id = ++this.lastId;
    if (decision.isTimed) [this.timedId, this.timedSinceMs] = [id, performance.now()];
    else this.walkId = id;
    this.ticksToRest = this.restTicks;
    this.stats.requests++;
    this.send(writeRequest({ ...decision.request, id }));
  }

  receive(bytes: Uint8Array): void {
    this.stats.receivedBytes += bytes.length;
    this.receivedBytes += bytes.length;
    this.checker?.receive(bytes);
    this.read(wire.ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes)));
    if (this.receivedBytes - this.acknowledgedBytes < this.ackBytes) return;
    this.acknowledgedBytes = this.receivedBytes;
    this.send(writeAck(this.receivedBytes));
  }

  private send(bytes: Uint8Array): void {
    this.stats.sentBytes += bytes.length;
    this.transmit(bytes);
  }

  private read(message: wire.ServerMessage): void {
    const { policy, stats } = this;
    stats.tick = Math.max(stats.tick, message.tick());
    switch (message.bodyType()) {
      case wire.ServerBody.Scene:
        if (policy.isLooking && message.last() && !this.isSceneSplit)
          policy.look(message.body(new wire.Scene()));
        this.isSceneSplit = !message.last();
        break;
      case wire.ServerBody.Personal:
        this.hear(message.body(new wire.Personal()));
        break;
      case wire.ServerBody.Catalogue:
        policy.learn(message.body(new wire.Catalogue()));
        break;
      case wire.ServerBody.Welcome:
        this.welcome(message.body(new wire.Welcome()));
        break;
      case wire.ServerBody.Goodbye: {
        const goodbye: wire.Goodbye = message.body(new wire.Goodbye());
        this.farewell = { reason: goodbye.reason() ?? 'closed', text: goodbye.text() ?? '' };
      }
    }
  }

  private welcome(welcome: wire.Welcome): void {
    this.tickMs = Math.max(1, welcome.tickMs());
    this.ackBytes = welcome.ackBytes();
    this.restTicks = restTicksFor(welcome.messagesPerSecond(), this.tickMs);
  }

  private hear(personal: wire.Personal): void {
    const { stats } = this;
    this.policy.hear(personal);
    for (let at = 0; at < personal.repliesLength(); at++) {
      const reply = personal.replies(at) as wire.Reply;
      const reason = reply.reason() ?? 'ok';
      stats.replies++;
      if (reason !== 'ok' && reason !== 'interrupted') stats.refusals++;
      if (reply.id() === this.walkId) this.walkId = 0;
      if (reply.id() !== this.timedId) continue;
      this.timedId = 0;
      stats.noteLatency(performance.now() - this.timedSinceMs);
    }
  }
}
