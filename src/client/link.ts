import type { Hello } from '../protocol/hello.ts';
import { Client } from './client.ts';
import { ClockPace } from './pace.ts';
import type { OpenSocket, Socket } from './socket.ts';
import type { ClientEvents } from './types.ts';

const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 5000;
/** How long a hop's destination may take to open a socket. */
const HOP_OPEN_MS = 5000;
const FULL = 'HTTP 503, which a full server gives (limits.connections, limits.connectionsLoggingIn)';

export interface LinkOptions {
  /** How long a new socket may go unanswered before it is given up. */
  readonly timeoutMs: number;
  /** How long to wait before a ping, and then for its answer. */
  readonly pingMs: number;
  /** How long to keep trying after a connection is lost. 0 never reconnects. */
  readonly reconnectMs: number;
  /** Whether actions wait for a lost connection to come back. If not, they are refused as `offline`. */
  readonly queueOffline: boolean;
}

/** Keeps a socket under a client: it reconnects with the resume token, and follows hops. */
export class Link {
  private readonly pace = new ClockPace(() => this.client.transmit());
  readonly client: Client;
  private socket: Socket | undefined;
  /** For the silence of a socket, or the wait before the next one. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasPlayed = false;
  private outage: { readonly sinceMs: number; attempts: number } | undefined;
  /** The way back, from a hop's Goodbye until the next Welcome. */
  private hopOrigin: { readonly url: string; readonly hello: Partial<Hello> } | undefined;
  private lastError = '';

  constructor(
    private url: string,
    private hello: Partial<Hello>,
    private readonly openSocket: OpenSocket,
    private readonly options: LinkOptions,
  ) {
    const send = (bytes: Uint8Array): void => this.socket?.send(bytes as Uint8Array<ArrayBuffer>);
    this.client = new Client(send, this.pace, options.queueOffline);
    this.client.on('welcome', ({ name, token }) => {
      this.hopOrigin = undefined;
      this.hello = { entry: 'resume', name, secret: token };
    });
    this.client.on('ready', () => {
      this.hasPlayed = true;
      this.outage = undefined;
      this.pingLater();
    });
    this.client.on('disconnect', (farewell) => this.recover(farewell));
    this.client.on('close', () => this.hangUp());
  }

  dial(): void {
    let socket: Socket;
    try {
      socket = this.openSocket(this.url);
    } catch (error) {
      this.client.end({
        reason: 'bad-url',
        text: `Cannot connect to ${this.url}: ${(error as Error).message}`,
      });
      return;
    }
    const whileCurrent =
      <Event>(act: (event: Event) => void) =>
      (event?: Event): void => {
        if (this.socket === socket) act(event as Event);
      };

    this.socket = socket;
    this.lastError = '';
    this.expectAnswer(this.hopOrigin && Math.min(HOP_OPEN_MS, this.options.timeoutMs));
    socket.binaryType = 'arraybuffer';
    socket.on?.(
      'pong',
      whileCurrent(() => this.pingLater()),
    );
    socket.addEventListener(
      'open',
      whileCurrent(() => {
        this.expectAnswer();
        this.client.hello(this.hello);
      }),
    );
    socket.addEventListener(
      'message',
      whileCurrent(({ data }: { data: unknown }) => this.receive(data)),
    );
    socket.addEventListener(
      'close',
      whileCurrent(() => this.client.disconnected()),
    );
    socket.addEventListener(
      'error',
      whileCurrent((event: { message?: string }) => {
        this.lastError = event.message?.endsWith(': 503') ? FULL : (event.message ?? '');
      }),
    );
  }

  private expectAnswer(withinMs = this.options.timeoutMs): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.lastError = `no answer in ${withinMs} ms`;
      this.client.disconnected();
    }, withinMs);
  }

  /** A quiet world sends nothing, so only a ping tells it from a connection that died without a word. */
  private pingLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.expectAnswer(this.options.pingMs);
      if (this.socket?.ping) this.socket.ping();
      // A page cannot send a ping frame.
      else this.client.ping();
    }, this.options.pingMs);
  }

  private receive(data: unknown): void {
    // A large catalogue on a slow line takes long, but is not silence.
    if (!this.hasPlayed || this.outage) this.expectAnswer();
    else if (!this.socket?.ping) this.pingLater();
    try {
      if (typeof data === 'string') throw new Error('It is text.');
      this.client.receive(new Uint8Array(data as ArrayBuffer));
    } catch (error) {
      const text = `${this.url} sent a message that cannot be read. ${(error as Error).message}`;
      this.client.end({ reason: 'bad-message', text });
    }
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.timer);
    this.pace.stop();
    socket?.close();
  }

  private recover({ reason, text, url, ticket }: ClientEvents['disconnect'][0]): void {
    this.hangUp();
    this.outage ??= { sinceMs: performance.now(), attempts: 0 };
    if (!this.hasPlayed && reason === 'connection-lost') {
      const cause = this.lastError || 'the connection closed';
      this.client.end({ reason: 'unreachable', text: `Cannot reach a game at ${this.url}: ${cause}.` });
    } else if (url && ticket) {
      this.hopOrigin = { url: this.url, hello: this.hello };
      this.url = url;
      this.hello = { entry: 'ticket', name: this.hello.name, secret: ticket };
      this.dial();
    } else if (this.hopOrigin) {
      ({ url: this.url, hello: this.hello } = this.hopOrigin);
      this.hopOrigin = undefined;
      this.dial();
    } else if (performance.now() - this.outage.sinceMs >= this.options.reconnectMs) {
      this.client.end({ reason, text });
    } else {
      // At random, so that a restarted server's players do not all return in one instant.
      const longestMs = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.outage.attempts++);
      this.timer = setTimeout(() => this.dial(), (longestMs * (1 + Math.random())) / 2);
    }
  }
}
