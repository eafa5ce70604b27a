import type { Peer, Socket, SocketListener, TransportOptions } from './transport.ts';

/** A peer that is silent for this long, though pinged, is dropped. */
export const SILENCE_SECONDS = 30;
/** uWebSockets.js derives this from the silence, and ws is given the same. */
export const LINGER_SECONDS = 8;

const UNSUPPORTED_DATA = 1003;
const TOO_BIG = 1009;
const INTERNAL_ERROR = 1011;
const REASON_BYTES = 123;

/** The libraries hang up without a word at their limit, so it is set past ours, which gives a reason. */
export function payloadCutOff(options: TransportOptions): number {
  return options.limits.clientMessageBytes * 4;
}

/** What a library contributes to a socket. Nothing here is called once the socket has closed. */
export interface Link {
  unsentBytes(): number;
  send(bytes: Uint8Array): boolean;
  cork(write: () => void): void;
  close(code: number, reason: string): void;
  terminate(): void;
}

type SocketOptions = Pick<TransportOptions, 'limits' | 'open' | 'failed'>;

/** The rules that a socket keeps, whichever library carries it. */
export class LinkedSocket implements Socket {
  readonly peer: Peer;
  private readonly options: SocketOptions;
  private readonly openSockets: Set<Socket>;
  private link: Link | undefined;
  private listener: SocketListener | undefined;

  constructor(link: Link, peer: Peer, options: SocketOptions, openSockets: Set<Socket>) {
    this.link = link;
    this.peer = peer;
    this.options = options;
    this.openSockets = openSockets;
  }

  get isOpen(): boolean {
    return this.link !== undefined;
  }

  get unsentBytes(): number {
    return this.link?.unsentBytes() ?? 0;
  }

  send(bytes: Uint8Array, start: number, end: number): boolean {
    if (!this.link) return false;
    const backlog = this.link.unsentBytes();
    if (backlog > 0 && backlog + end - start > this.options.limits.unsentBytes) return false;
    return this.link.send(end - start === bytes.length ? bytes : bytes.subarray(start, end));
  }

  cork(write: () => void): void {
    if (this.link) this.link.cork(write);
    else write();
  }

  close(code: number, reason: string): void {
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(REASON_BYTES));
    this.unlink()?.close(code, reason.slice(0, read));
  }

  terminate(): void {
    this.unlink()?.terminate();
  }

  announce(): void {
    this.openSockets.add(this);
    try {
      this.listener = this.options.open(this);
    } catch (error) {
      this.fail(error);
    }
  }

  receive(bytes: Uint8Array, isBinary: boolean): void {
    if (!this.link) return;
    const most = this.options.limits.clientMessageBytes;
    try {
      if (!isBinary) this.close(UNSUPPORTED_DATA, 'Messages must be binary.');
      else if (bytes.length > most)
        this.close(TOO_BIG, `A message is over limits.clientMessageBytes (${most}).`);
      else this.listener?.message(bytes);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Marks the socket closed. The listener hears later, so that nobody's list changes while they walk it. */
  unlink(): Link | undefined {
    const { link } = this;
    if (!link) return undefined;
    this.link = undefined;
    this.openSockets.delete(this);
    Promise.resolve()
      .then(() => this.listener?.closed())
      .catch((error) => this.options.failed(error));
    return link;
  }

  private fail(error: unknown): void {
    this.options.failed(error);
    this.close(INTERNAL_ERROR, 'The server failed.');
  }
}
