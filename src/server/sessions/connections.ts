import type { Limits } from '../../problems/limits.ts';
import type { Hello } from '../../protocol/hello.ts';
import { ACK_BYTES } from '../../scene/viewers/outlet.ts';
import type { Log } from '../log.ts';
import type { Clock } from '../loop/clock.ts';
import type { HttpAnswer, Peer, Socket, TransportOptions } from '../transport/transport.ts';
import { addressOf, isLoopback, subscriberOf } from './addresses.ts';
import type { Connection, ConnectionOwner } from './connection.ts';
import { type Goodbye, tryAgain } from './messages.ts';
import { SocketConnection } from './socket-connection.ts';

/** One address may fill only this share of the places for logging in, so that it cannot shut others out. */
const ONE_ADDRESS_SHARE = 1 / 4;
/** The scene stops at `unsentBytes`, but lines and replies go on. This many times as much is too far behind. */
const FAR_BEHIND = 4;

interface Options {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Log;
  readonly proxies: number;
}

export function serverFull(limit: keyof Limits): HttpAnswer {
  const headers = { 'Content-Type': 'text/plain', 'Retry-After': '5' };
  return { status: 503, headers, body: `The server is full (limits.${limit}).\n` };
}

/** One scene may be over the limit for one client, so `sweep` decides who is too slow. The transport's is a backstop. */
export function socketLimitsOf(limits: Limits): TransportOptions['limits'] {
  return { ...limits, unsentBytes: Math.max(limits.allUnsentBytes, limits.unsentBytes) };
}

/** A set of connections that knows how many of them come from each address. */
class ByAddress {
  readonly all = new Set<Connection>();
  /** With the places that are held for sockets which have no connection yet. */
  size = 0;
  private readonly counts = new Map<string, number>();

  /** Loopback is exempt from the limits on one address, and so counts as none. */
  from(address: string): number {
    return isLoopback(address) ? 0 : (this.counts.get(subscriberOf(address)) ?? 0);
  }

  add(connection: Connection): void {
    this.all.add(connection);
    this.count(connection.address, 1);
  }

  delete(connection: Connection): void {
    if (this.all.delete(connection)) this.count(connection.address, -1);
  }

  count(address: string, change: number): void {
    this.size += change;
    const subscriber = subscriberOf(address);
    const count = (this.counts.get(subscriber) ?? 0) + change;
    if (count > 0) this.counts.set(subscriber, count);
    else this.counts.delete(subscriber);
  }
}

/** Every connection: who may open one, and who has waited or lagged for too long. */
export class Connections implements ConnectionOwner {
  private readonly connected = new ByAddress();
  readonly all: ReadonlySet<Connection> = this.connected.all;
  /** How many have closed for each reason. */
  readonly closures = new Map<string, number>();
  readonly clock: Clock;
  readonly limits: Limits;
  private readonly ofClosed = { sentBytes: 0, receivedBytes: 0 };
  private readonly loggingIn = new ByAddress();
  /** Those whose sockets are in this process. A gateway watches over its own. */
  readonly local = new Set<SocketConnection>();

  constructor(
    private readonly options: Options,
    readonly hello: (connection: Connection, hello: Hello) => void,
  ) {
    this.clock = options.clock;
    this.limits = options.limits;
  }

  refuse(peer: Peer): HttpAnswer | undefined {
    const limit = this.limitInTheWay(this.addressOf(peer));
    return limit && serverFull(limit);
  }

  addressOf(peer: Peer): string {
    return addressOf(peer, this.options.proxies);
  }

  open(socket: Socket): SocketConnection {
    const connection = new SocketConnection(socket, this.addressOf(socket.peer), this);
    this.local.add(connection);
    return this.add(connection);
  }

  add<Added extends Connection>(connection: Added): Added {
    this.connected.add(connection);
    this.loggingIn.add(connection);
    return connection;
  }

  /** Counts a socket as logging in, though it has no connection yet, until the function that this returns is called. */
  hold(address: string): () => void {
    let places = [this.connected, this.loggingIn];
    for (const each of places) each.count(address, 1);
    return () => {
      for (const each of places) each.count(address, -1);
      places = [];
    };
  }

  welcomed(connection: Connection): void {
    this.loggingIn.delete(connection);
  }

  closed(connection: Connection): void {
    this.loggingIn.delete(connection);
    this.connected.delete(connection);
    this.local.delete(connection as SocketConnection);
    const { address, goodbye } = connection;
    const reason = goodbye?.reason ?? 'connection-lost';
    this.closures.set(reason, (this.closures.get(reason) ?? 0) + 1);
    this.ofClosed.sentBytes += connection.sentBytes;
    this.ofClosed.receivedBytes += connection.receivedBytes;
    this.options.log.debug(
      { address, reason: goodbye?.reason, text: goodbye?.text, limit: goodbye?.limit },
      'A socket closed.',
    );
  }

  sumOf(measure: (connection: Connection) => number): number {
    let sum = 0;
    for (const connection of this.all) sum += measure(connection);
    return sum;
  }

  /** Since start-up. Each connection counts for itself, so that a send touches nothing shared. */
  totalOf(bytes: 'sentBytes' | 'receivedBytes'): number {
    return this.ofClosed[bytes] + this.sumOf((connection) => connection[bytes]);
  }

  /** To every player who is connected. */
  tellAll(message: Uint8Array): void {
    for (const connection of this.all) if (connection.isWelcomed) connection.send(message);
  }

  /** Run about once a second. Gives the bytes that were waiting to be sent. */
  sweep(): number {
    const nowMs = this.clock.now();
    let allUnsentBytes = 0;
    for (const connection of this.local) {
      const { unsentBytes } = connection;
      const goodbye = connection.isWelcomed
        ? this.whyTooSlow(connection, unsentBytes, nowMs)
        : this.whyTooLate(connection, nowMs);
      if (goodbye) connection.close(goodbye);
      else allUnsentBytes += unsentBytes;
    }
    if (allUnsentBytes > this.limits.allUnsentBytes) this.shed(allUnsentBytes - this.limits.allUnsentBytes);
    return allUnsentBytes;
  }

  private limitInTheWay(address: string): keyof Limits | undefined {
    const { connections, connectionsPerAddress, connectionsLoggingIn } = this.limits;
    if (this.connected.size >= connections) return 'connections';
    if (this.connected.from(address) >= connectionsPerAddress) return 'connectionsPerAddress';
    const isCrowded =
      this.loggingIn.size >= connectionsLoggingIn ||
      this.loggingIn.from(address) >= connectionsLoggingIn * ONE_ADDRESS_SHARE;
    return isCrowded ? 'connectionsLoggingIn' : undefined;
  }

  private whyTooLate({ entry, waitingSinceMs }: SocketConnection, nowMs: number): Goodbye | undefined {
    const { loginMs } = this.limits;
    // After the Hello the wait is the server's own, in a queue for hashing or behind a save.
    if (entry) return nowMs - waitingSinceMs >= 2 * loginMs ? tryAgain(entry) : undefined;
    if (nowMs - waitingSinceMs < loginMs) return undefined;
    return { reason: 'login-timeout', text: `No Hello came in ${loginMs} ms (limits.loginMs).` };
  }

  private whyTooSlow(connection: SocketConnection, unsentBytes: number, nowMs: number): Goodbye | undefined {
    const { limits } = this;
    // A client that acknowledges what it has not read still shows in the socket's own queue.
    const owedBytes = Math.max(connection.backlog, unsentBytes);
    if (owedBytes < ACK_BYTES) connection.waitingSinceMs = nowMs;
    const isFarBehind = owedBytes > FAR_BEHIND * limits.unsentBytes + 2 * connection.largestBatch;
    if (!isFarBehind && nowMs - connection.waitingSinceMs < limits.stallMs) return undefined;
    const limit = isFarBehind ? 'unsentBytes' : 'stallMs';
    return { reason: 'too-slow', text: 'Your connection cannot keep up.', limit };
  }

  /** Drops those furthest behind. A Goodbye would only queue behind the memory that must be freed. */
  private shed(excessBytes: number): void {
    const queues = [...this.local].map(({ socket, unsentBytes }) => ({ socket, bytes: unsentBytes }));
    let dropped = 0;
    let freedBytes = 0;
    for (const { socket, bytes } of queues.sort((one, other) => other.bytes - one.bytes)) {
      if (freedBytes >= excessBytes) break;
      socket.terminate();
      freedBytes += bytes;
      dropped++;
    }
    this.options.log.warn({ dropped }, 'The slowest clients were dropped (limits.allUnsentBytes).');
  }
}
