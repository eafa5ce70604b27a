/**
 * How worlds reach each other. A message may be lost, but never repeated, and one sender's messages keep
 * their order. Presence is built on that alone, so the network holds no state that a restart could lose.
 */
export interface Network {
  /** False while messages are known to be getting lost. */
  readonly reachable: boolean;
  /** Starts to hear what is sent to `address` or to all, one's own messages included. Never waits. */
  open(address: string, receive: (message: string) => void): void;
  /** To one address, or to all. */
  send(message: string, to?: string): void;
  close(): Promise<void>;
}

/** The network within one process. Worlds that are given the same `group` hear each other. */
export class LocalNetwork implements Network {
  reachable = true;
  private address = '';
  private receive: (message: string) => void = () => {};

  constructor(private readonly group = new Set<LocalNetwork>()) {}

  open(address: string, receive: (message: string) => void): void {
    this.address = address;
    this.receive = receive;
    this.group.add(this);
  }

  send(message: string, to?: string): void {
    if (!this.reachable) return;
    for (const other of this.group) {
      const addressed = to === undefined || to === other.address;
      if (addressed && other.reachable) queueMicrotask(() => other.receive(message));
    }
  }

  async close(): Promise<void> {
    this.group.delete(this);
  }
}
