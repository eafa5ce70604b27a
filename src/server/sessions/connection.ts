import type { Limits } from '../../problems/limits.ts';
import { RateLimiter, ratePer } from '../../problems/rate-limit.ts';
import { Version } from '../../protocol/generated/wire.ts';
import type { Hello } from '../../protocol/hello.ts';
import { readClientMessage } from '../../protocol/read-client.ts';
import type { Request } from '../../protocol/requests.ts';
import { ACK_BYTES, type Batch, type Outlet, type Sink } from '../../scene/viewers/outlet.ts';
import type { Clock } from '../loop/clock.ts';
import type { Socket, SocketListener } from '../transport/transport.ts';
import { closingMessages, type Goodbye } from './messages.ts';
import { SendWindow } from './send-window.ts';

const NORMAL_CLOSURE = 1000;

/** Receives a connection's messages once it has logged in. */
export interface ConnectionHandler {
  request(request: Request): void;
  resync(): void;
  /** The Welcome has just been sent, so other messages may follow. */
  welcomed(): void;
  dropped(): void;
}

export interface ConnectionOwner {
  readonly clock: Clock;
  readonly limits: Limits;
  hello(connection: Connection, hello: Hello): void;
  welcomed(connection: Connection): void;
  closed(connection: Connection): void;
}

/** One socket: what it may send and how fast, and how much of what it was sent it has read. */
export class Connection implements SocketListener, Outlet, Sink {
  occupant: ConnectionHandler | undefined = undefined;
  /** How the client asked to come in, once it has. */
  entry: Hello['entry'] | undefined = undefined;
  isWelcomed = false;
  goodbye: Goodbye | undefined = undefined;
  /** When the present wait began: for the Hello, then the Welcome, then each acknowledgement. */
  waitingSinceMs: number;
  /** A whole scene goes in one batch, however large. */
  largestBatch = 0;
  sentBytes = 0;
  receivedBytes = 0;

  private acknowledgedBytes = 0;
  private readonly window: SendWindow;
  private batch: Batch | undefined = undefined;
  private readonly writeBatch = (): void => this.batch?.sendTo(this);
  private readonly messages: RateLimiter;

  constructor(
    readonly socket: Socket,
    /** The player's, which behind a proxy is not the socket's. */
    readonly address: string,
    private readonly owner: ConnectionOwner,
  ) {
    this.waitingSinceMs = owner.clock.now();
    this.window = new SendWindow(socket);
    this.messages = new RateLimiter(ratePer(owner.limits.messagesPerSecond, 1000));
  }

  get backlog(): number {
    return this.sentBytes - this.acknowledgedBytes;
  }

  /** What waits in our own memory: in the socket's queue, or held back for the client to catch up. */
  get unsentBytes(): number {
    return this.socket.unsentBytes + this.window.heldBytes;
  }

  deliver(batch: Batch): void {
    this.window.expectBatch(batch.byteLength);
    if (batch.byteLength > this.largestBatch) this.largestBatch = batch.byteLength;
    this.batch = batch;
    // A lone message is one write as it is.
    if (batch.messageCount === 1) batch.sendTo(this);
    else this.socket.cork(this.writeBatch);
    if (!this.isWelcomed) this.noteWelcome();
  }

  send(bytes: Uint8Array, start = 0, end = bytes.length): void {
    this.sentBytes += end - start;
    this.window.send(bytes, start, end);
  }

  close(goodbye: Goodbye, request?: number): void {
    if (!this.socket.isOpen) return;
    this.goodbye = goodbye;
    for (const message of closingMessages(goodbye, request)) this.send(message);
    this.window.flush();
    this.socket.close(NORMAL_CLOSURE, goodbye.reason);
  }

  message(bytes: Uint8Array): void {
    this.receivedBytes += bytes.length;
    const message = readClientMessage(bytes);
    if (message.kind === 'bad') this.refuseFrame(message.why);
    else if (message.kind === 'ack') this.acknowledge(message.receivedBytes);
    else if (message.kind === 'hello') this.greet(message);
    else if (!this.isWelcomed) this.refuseFrame('it came before the Welcome');
    else if (!this.countMessage()) return;
    else if (message.kind === 'request') this.occupant?.request(message.request);
    else this.occupant?.resync();
  }

  closed(): void {
    this.owner.closed(this);
    this.occupant?.dropped();
  }

  private noteWelcome(): void {
    this.isWelcomed = true;
    this.waitingSinceMs = this.owner.clock.now();
    this.owner.welcomed(this);
    this.occupant?.welcomed();
  }

  private greet(hello: Hello): void {
    if (this.entry) {
      this.refuseFrame('a socket has only one Hello');
    } else if (hello.version !== Version.Current) {
      const text = `This server speaks version ${Version.Current} of the protocol, not ${hello.version}.`;
      this.close({ reason: 'wrong-version', text });
    } else {
      this.entry = hello.entry;
      this.waitingSinceMs = this.owner.clock.now();
      this.owner.hello(this, hello);
    }
  }

  private acknowledge(receivedBytes: number): void {
    // The client counts modulo 2^32.
    const progress = (receivedBytes - this.acknowledgedBytes) >>> 0;
    if (progress > this.window.inFlightBytes) {
      this.refuseFrame('it acknowledges bytes that were not sent');
      return;
    }
    this.acknowledgedBytes += progress;
    this.window.acknowledge(progress);
    // The server caused any acknowledgement that was due, so it does not count against the client's rate.
    if (progress >= ACK_BYTES) this.waitingSinceMs = this.owner.clock.now();
    else this.countMessage();
  }

  private countMessage(): boolean {
    const { clock, limits } = this.owner;
    if (this.messages.take(clock.now())) return true;
    const text = `More than ${limits.messagesPerSecond} messages came in a second (limits.messagesPerSecond).`;
    this.close({ reason: 'too-fast', text });
    return false;
  }

  private refuseFrame(why: string): void {
    this.close({ reason: 'bad-frame', text: `A message was refused: ${why}.` });
  }
}
