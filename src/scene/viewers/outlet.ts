/** A client acknowledges each time that this many bytes have arrived. */
export const ACK_BYTES = 16 * 1024;

export interface Sink {
  /** One message. The buffer is reused in the next tick. */
  send(bytes: Uint8Array, start: number, end: number): unknown;
}

/** One viewer's messages of one tick, for one corked write. It is good only during `deliver`. */
export interface Batch {
  readonly messageCount: number;
  readonly byteLength: number;
  sendTo(sink: Sink): void;
}

/** Where a viewer's bytes go: a socket, or a test's client. */
export interface Outlet {
  /** Bytes that were delivered and that the client has not acknowledged. */
  readonly backlog: number;
  deliver(batch: Batch): void;
}

/** For the Welcome, which is the first message that an outlet gets. */
export interface Greeting {
  readonly world: string;
  readonly token: string;
  /** The client may have missed replies on its last socket, so the recent ones are sent again. */
  readonly isResuming: boolean;
  /** This socket was welcomed before, by the world that a reload has replaced. */
  readonly isReload?: boolean;
  /** The highest id that was taken outside the world, such as a typed private message's. */
  readonly lastRequest?: number;
}
