import type { Core } from '../../../server/core.ts';
import type { FakeSocket } from '../fake-socket.ts';

/** Word that a socket has closed takes a tick to cross a gateway's pipe. */
const MOST_TICKS_UNNOTICED = 2;

/** Compares one server's connections with the sockets that clients hold to it. */
export class SocketCheck {
  private readonly ticksClosed = new Map<FakeSocket, number>();

  constructor(
    private readonly core: Core,
    private readonly violate: (what: string) => void,
  ) {}

  add(socket: FakeSocket): void {
    this.ticksClosed.set(socket, 0);
  }

  /** Neither a reload nor new code is a reason to close a player's socket. */
  noteFarewell({ connection }: FakeSocket, reason: string): void {
    const { status } = this.core;
    if (reason === 'restarting' && connection?.isWelcomed && status !== 'stopping' && status !== 'halted')
      this.violate('A player was told that the world is restarting, though it runs on.');
  }

  afterTick(): void {
    for (const [socket, ticks] of this.ticksClosed) {
      const { isOpen, connection } = socket;
      if (isOpen) continue;
      if (!connection || !this.core.connections.all.has(connection)) this.ticksClosed.delete(socket);
      else if (ticks < MOST_TICKS_UNNOTICED) this.ticksClosed.set(socket, ticks + 1);
      else this.violate('The world keeps a connection whose socket has closed.');
    }
  }
}
