import { ByteBuffer } from 'flatbuffers';
import * as wire from '../protocol/generated/wire.ts';
import type { Hello } from '../protocol/hello.ts';
import { writeAck, writeHello, writeResync } from '../protocol/write-client.ts';
import { EventQueue } from './event-queue.ts';
import { offline, Requests } from './requests.ts';
import { ServerClock } from './server-clock.ts';
import { Contacts } from './state/contacts.ts';
import { Replica, type TickParts } from './state/replica.ts';
import type { ClientEvents, Farewell, Session } from './types.ts';
import { copyOf } from './vectors.ts';

/** After any other Goodbye, coming back would be refused, or would fight whoever took over. */
const passingGoodbyes: ReadonlySet<string> = new Set(['restarting', 'too-slow', 'hop']);

/** Holds requests back. One that says no must see that `Client.transmit` is called again later. */
export interface Pace {
  noteReply(): void;
  mayRequest(session: Session, unanswered: number): boolean;
}

function open(bytes: Uint8Array): wire.ServerMessage {
  return wire.ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes));
}

function readSession(welcome: wire.Welcome): Session {
  return {
    world: welcome.world() ?? '',
    name: welcome.name() ?? '',
    tickMs: welcome.tickMs(),
    token: welcome.resumeToken() ?? '',
    ackBytes: welcome.ackBytes(),
    messagesPerSecond: welcome.messagesPerSecond(),
    messageBytes: welcome.messageBytes(),
    waitingRequests: welcome.waitingRequests(),
  };
}

/** The protocol's rules for a client: what each message does, and what is owed to the server in return. */
export class Conversation {
  readonly eventQueue = new EventQueue();
  readonly requests = new Requests(this.eventQueue, () => this.pace?.noteReply());
  readonly replica = new Replica(this.eventQueue, this.requests);
  readonly contacts = new Contacts(this.eventQueue);
  readonly clock = new ServerClock();
  session: Session | undefined;
  farewell: Farewell | undefined;
  /** Welcomed on the present socket. */
  isOnline = false;
  /** The first scene since the last welcome is in. */
  isReady = false;
  tick = 0;
  mismatches = 0;
  receivedBytes = 0;
  private acknowledgedBytes = 0;
  /** A destination's refusal is not final, as the world that was left takes the player back. */
  private isHopping = false;
  /** Stays 'asked' until a checksum matches, so that a resync which does not help is not asked for forever. */
  private resync: 'needless' | 'due' | 'asked' = 'needless';
  private parts: TickParts = { personals: [], scenes: [] };
  private sceneReaders: (() => void)[] = [];

  constructor(
    private readonly send: (bytes: Uint8Array) => void,
    private readonly pace: Pace | undefined,
    private readonly queueOffline: boolean,
  ) {}

  /** Why no request can be made at present, if none can. */
  whyNotNow(): Farewell | undefined {
    return this.farewell ?? (this.isOnline || this.queueOffline ? undefined : offline);
  }

  hello(hello: Partial<Hello>): void {
    this.goOffline();
    this.isHopping = hello.entry === 'ticket';
    this.send(writeHello(hello));
  }

  receive(bytes: Uint8Array): void {
    if (this.farewell) return;
    this.receivedBytes += bytes.length;
    const message = open(bytes);
    switch (message.bodyType()) {
      case wire.ServerBody.Scene:
      case wire.ServerBody.Personal:
        this.gather(message.last() ? message : open(copyOf(bytes)));
        break;
      case wire.ServerBody.Welcome:
        this.welcome(message.body(new wire.Welcome()));
        break;
      case wire.ServerBody.Catalogue:
        this.replica.catalogue.learn(message.body(new wire.Catalogue()));
        break;
      case wire.ServerBody.Chunk:
        this.replica.ground.learn(message.body(new wire.Chunk()));
        break;
      case wire.ServerBody.Route:
        this.replica.route.learn(message.body(new wire.Route()));
        break;
      case wire.ServerBody.Social:
        this.hearSocial(message.body(new wire.Social()));
        break;
      case wire.ServerBody.Goodbye:
        this.goodbye(message.body(new wire.Goodbye()));
    }
  }

  /** A partial view asks for the scene afresh, and has all of it for just as long as `read` runs. */
  withWholeScene(read: () => void): void {
    if (!this.replica.view.isPartial || this.farewell) read();
    else if (this.sceneReaders.push(read) === 1) this.resync = 'due';
  }

  /** Sends what is due, then tells the listeners what happened. */
  settle(): void {
    for (let bytes = this.nextToSend(); bytes; bytes = this.nextToSend()) this.send(bytes);
    this.eventQueue.flush();
  }

  disconnect(farewell: ClientEvents['disconnect'][0]): void {
    if (this.requests.hasLoggedOut) this.end({ reason: 'logged-out', text: '' });
    if (this.farewell) return;
    this.goOffline();
    this.eventQueue.post('disconnect', farewell);
  }

  end(farewell: Farewell): void {
    if (this.farewell) return;
    this.farewell = farewell;
    this.isOnline = false;
    this.requests.abandon(farewell);
    for (const read of this.sceneReaders.splice(0)) read();
    this.eventQueue.post('close', farewell);
  }

  private goOffline(): void {
    this.isOnline = false;
    this.receivedBytes = 0;
    this.acknowledgedBytes = 0;
    this.parts = { personals: [], scenes: [] };
  }

  private nextToSend(): Uint8Array | undefined {
    const { session, pace, requests } = this;
    if (!this.isOnline || !session) return undefined;
    const unacknowledged = this.receivedBytes - this.acknowledgedBytes;
    if (unacknowledged > 0 && unacknowledged >= session.ackBytes) {
      this.acknowledgedBytes = this.receivedBytes;
      return writeAck(this.receivedBytes);
    }
    if (this.resync === 'due') {
      this.resync = 'asked';
      return writeResync();
    }
    const mayRequest = requests.hasUnsent && (pace?.mayRequest(session, requests.unanswered) ?? true);
    return mayRequest ? requests.takeNext() : undefined;
  }

  private welcome(welcome: wire.Welcome): void {
    // A second welcome on one socket is a live reload, and requests may be on their way.
    if (!this.isOnline) {
      this.requests.resumeAfter(welcome.lastRequest());
      if (!this.queueOffline) this.requests.dropUnsent();
    }
    this.isHopping = false;
    // Another world counts other ticks.
    if (this.session?.world !== welcome.world()) this.clock.reading = undefined;
    this.session = readSession(welcome);
    this.isOnline = true;
    this.isReady = false;
    this.resync = 'needless';
    this.parts = { personals: [], scenes: [] };
    this.replica.welcome(welcome);
    this.requests.repackUnsent(this.replica.catalogue.requests, this.session.messageBytes);
    this.eventQueue.post('welcome', this.session);
  }

  private goodbye(goodbye: wire.Goodbye): void {
    const farewell = { reason: goodbye.reason() ?? 'closed', text: goodbye.text() ?? '' };
    const isPassing = this.isHopping || passingGoodbyes.has(farewell.reason);
    if (!this.session || !isPassing) this.end(farewell);
    else
      this.disconnect({
        ...farewell,
        url: goodbye.url() || undefined,
        ticket: goodbye.ticket() || undefined,
      });
  }

  private hearSocial(social: wire.Social): void {
    const clock = social.clock();
    if (clock) this.clock.learn(clock);
    this.contacts.apply(social);
    this.requests.hear(social);
    this.requests.answer(social);
    const pause = social.pause();
    if (pause === wire.PauseChange.Resumed) this.eventQueue.post('unpause');
    else if (pause === wire.PauseChange.Paused) this.eventQueue.post('pause', social.lines(0)?.text() ?? '');
  }

  private gather(message: wire.ServerMessage): void {
    const { parts } = this;
    if (message.bodyType() === wire.ServerBody.Scene) parts.scenes.push(message.body(new wire.Scene()));
    else parts.personals.push(message.body(new wire.Personal()));
    if (!message.last()) return;

    this.parts = { personals: [], scenes: [] };
    this.tick = message.tick();
    this.replica.applyTick(parts, this.sceneReaders.length > 0);
    const scene = parts.scenes.at(-1);
    if (scene && !this.replica.view.isPartial) {
      this.verify(scene.checksum());
      if (this.sceneReaders.length > 0) this.showWholeScene();
    }
    if (scene && !this.isReady) {
      this.isReady = true;
      this.eventQueue.post('ready');
    }
    this.eventQueue.post('tick', this.tick);
  }

  private showWholeScene(): void {
    const { view, catalogue } = this.replica;
    for (const read of this.sceneReaders.splice(0)) read();
    view.keepToBudget(catalogue);
    view.endTick();
  }

  private verify(checksum: number): void {
    if (checksum === this.replica.view.checksum) {
      this.resync = 'needless';
      return;
    }
    this.mismatches++;
    if (this.resync === 'needless') this.resync = 'due';
    this.eventQueue.post('mismatch', this.tick);
  }
}
