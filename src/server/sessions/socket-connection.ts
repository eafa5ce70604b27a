import { RateLimiter, ratePer } from '../../problems/rate-limit.ts';
import { Version } from '../../protocol/generated/wire.ts';
import type { Hello } from '../../protocol/hello.ts';
import { type ClientMessage, readClientMessage } from '../../protocol/read-client.ts';
import { ACK_BYTES, type Batch, type Sink } from '../../scene/viewers/outlet.ts';
import type { Socket, SocketListener } from '../transport/transport.ts';
import { Connection, type ConnectionOwner } from './connection.ts';
import { closingMessages, type Goodbye } from './messages.ts';
import { SendWindow } from './send-window.ts';

const NORMAL_CLOSURE = 1000;

/** One socket: what it may send and how fast, and how much of what it was sent it has read. */
export class SocketConnection extends Connection implements SocketListener, Sink {
  /** When the present wait began: for the Hello, then the Welcome, then each acknowledgement. */
  waitingSinceMs: number;
  /** A whole scene goes in one batch, however large. */
  largestBatch = 0;

  private readonly window: SendWindow;
  private batch: Batch | undefined = undefined;
  private readonly writeBatch = (): void => this.batch?.sendTo(this);
  private readonly messages: RateLimiter;

  constructor(
    readonly socket: Socket,
    address: string,
    owner: ConnectionOwner,
  ) {
    super(address, owner);
    this.waitingSinceMs = owner.clock.now();
    this.window = new SendWindow(socket);
    this.messages = new RateLimiter(ratePer(owner.limits.messagesPerSecond, 1000));
  }

  get isOpen(): boolean {
    return this.socket.isOpen;
  }

  /** In the socket's queue, or held back for the client to catch up. */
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
    if (this.isWelcomed) return;
    this.waitingSinceMs = this.owner.clock.now();
    this.noteWelcome();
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

  /** Gives whether the message was accepted. One that is not has closed the socket. */
  message(bytes: Uint8Array): boolean {
    this.receivedBytes += bytes.length;
    const message = readClientMessage(bytes);
    const goodbye = this.check(message);
    if (goodbye) this.close(goodbye);
    else this.accept(message);
    return !goodbye;
  }

  private check(message: ClientMessage): Goodbye | undefined {
    if (message.kind === 'bad') return badFrame(message.why);
    if (message.kind === 'ack') return this.checkAck(this.progressTo(message.receivedBytes));
    if (message.kind === 'hello') return this.checkHello(message);
    return this.isWelcomed ? this.checkRate() : badFrame('it came before the Welcome');
  }

  private checkHello({ version }: Hello): Goodbye | undefined {
    if (this.entry) return badFrame('a socket has only one Hello');
    this.waitingSinceMs = this.owner.clock.now();
    if (version === Version.Current) return undefined;
    const text = `This server speaks version ${Version.Current} of the protocol, not ${version}.`;
    return { reason: 'wrong-version', text };
  }

  private checkAck(progress: number): Goodbye | undefined {
    if (progress > this.window.inFlightBytes) return badFrame('it acknowledges bytes that were not sent');
    this.window.acknowledge(progress);
    // The server caused any acknowledgement that was due, so it does not count against the client's rate.
    if (progress < ACK_BYTES) return this.checkRate();
    this.waitingSinceMs = this.owner.clock.now();
    return undefined;
  }

  private checkRate(): Goodbye | undefined {
    const { clock, limits } = this.owner;
    if (this.messages.take(clock.now())) return undefined;
    const text = `More than ${limits.messagesPerSecond} messages came in a second (limits.messagesPerSecond).`;
    return { reason: 'too-fast', text };
  }
}

function badFrame(why: string): Goodbye {
  return { reason: 'bad-frame', text: `A message was refused: ${why}.` };
}
