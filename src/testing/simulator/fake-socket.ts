import type { Core } from '../../server/core.ts';
import type { SocketConnection } from '../../server/sessions/socket-connection.ts';
import type { Socket } from '../../server/transport/transport.ts';

/** A pretend socket. Messages wait in it, both ways, and a cut loses those that were on their way. */
export class FakeSocket implements Socket {
  readonly peer = { address: '127.0.0.1', forwardedFor: undefined };
  /** As when the kernel has taken them all. The server must go by acknowledgements. */
  readonly unsentBytes = 0;
  readonly connection: SocketConnection;
  isOpen = true;
  toClient: Uint8Array[] = [];
  toServer: Uint8Array[] = [];

  /** `onFarewell` is told at once why the server has closed it, however late the client reads that. */
  constructor(
    core: Core,
    private readonly onFarewell: (reason: string) => void,
  ) {
    this.connection = core.connections.open(this);
  }

  send(bytes: Uint8Array, start: number, end: number): boolean {
    if (this.isOpen) this.toClient.push(new Uint8Array(bytes.subarray(start, end)));
    return this.isOpen;
  }

  cork(write: () => void): void {
    write();
  }

  close(_code?: number, reason?: string): void {
    if (this.isOpen && reason) this.onFarewell(reason);
    if (this.isOpen) queueMicrotask(() => this.connection.closed());
    this.isOpen = false;
  }

  terminate(): void {
    this.close();
    this.toClient.length = 0;
  }

  deliverToServer(): void {
    for (const bytes of this.toServer.splice(0)) if (this.isOpen) this.connection.message(bytes);
  }
}
