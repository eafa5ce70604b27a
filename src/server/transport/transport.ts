import type { Log } from '../log.ts';

export const PLAY_PATH = '/play';
/** A proxy names in this header the world that it meant to reach, percent-encoded. */
export const WORLD_HEADER = 'x-tickwright-world';

export interface TransportOptions {
  readonly kind: 'auto' | 'uws' | 'ws';
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** Lets other processes listen on the port too. Only uWebSockets.js can. */
  readonly sharesPort?: boolean;
  /** Deflates what is sent to clients that can read that. */
  readonly compress?: boolean;
  /** Paths of PEM files. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** If given, a page may open a socket only if it comes from this machine or from one of these host names. */
  readonly localHosts?: readonly string[];
  /** If given, a socket that was meant for a world of another name is refused. */
  readonly world?: string;
  /** Is told why a slower library than the best is used. */
  readonly log?: Log;
  readonly limits: { readonly clientMessageBytes: number; readonly unsentBytes: number };

  /** Runs just before a socket would open. An answer refuses it. */
  refuse?(peer: Peer): Refusal | Promise<Refusal>;
  open(socket: Socket): SocketListener;
  /** Answers a plain GET. The path has no query and is still percent-encoded. Undefined is "not found". */
  get?(path: string): HttpAnswer | undefined | Promise<HttpAnswer | undefined>;
  /** One of the callbacks threw, which costs only that request or socket, or the listener itself failed. */
  failed(error: unknown): void;
}

export type Refusal = HttpAnswer | undefined;

export interface Transport {
  readonly name: 'uWebSockets.js' | 'uws-pack' | 'ws';
  readonly port: number;
  /** Closes every socket and leaves nothing that would keep the process alive. */
  stop(): Promise<void>;
}

export interface Peer {
  /** IPv4 is dotted even on an IPv6 listener. */
  readonly address: string;
  /** Every X-Forwarded-For header, joined by commas. Only what a trusted proxy appended can be believed. */
  readonly forwardedFor: string | undefined;
}

/** A request to open a socket, with its Origin, Host and `WORLD_HEADER`. */
export interface Handshake {
  readonly peer: Peer;
  readonly origin: string | undefined;
  readonly host: string | undefined;
  readonly world: string | undefined;
}

export interface HttpAnswer {
  readonly status: number;
  /** Content-Length is added. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array;
}

/** Every method is safe to call on a closed socket. */
export interface Socket {
  readonly peer: Peer;
  readonly isOpen: boolean;
  /** The kernel takes megabytes before this moves, so it finds a stalled client late. */
  readonly unsentBytes: number;
  /**
   * Sends one binary message, after which the buffer may be reused. False means that none of it was taken:
   * the socket is closed, or its backlog would pass `limits.unsentBytes`.
   */
  send(bytes: Uint8Array, start: number, end: number): boolean;
  /** Runs `write`, joining its sends into one system call. Make that function once, not once a tick. */
  cork(write: () => void): void;
  /** What was sent gets a few seconds to leave. The reason is cut to the 123 bytes that a close frame holds. */
  close(code: number, reason: string): void;
  terminate(): void;
}

export interface SocketListener {
  /** The bytes are gone once this returns. */
  message(bytes: Uint8Array): void;
  /** Called once, whoever closed the socket, and never from inside one of its methods. No message follows. */
  closed(): void;
}
