import type { Connection } from '../../server/sessions/connection.ts';
import type { Peer, Socket, SocketListener } from '../../server/transport/transport.ts';

/** A pretend socket. Messages wait in it, both ways, and a cut loses those that were on their way. */
export class FakeSocket implements Socket {
  /** As when the kernel has taken them all. The server must go by acknowledgements. */
  readonly unsentBytes = 0;
  /** The world's end of it. Behind a gateway, there is none until the world has let it in. */
  connection: Connection | undefined;
  isOpen = true;
  toClient: Uint8Array[] = [];
  toServer: Uint8Array[] = [];
  private listener: SocketListener | undefined;

  /** `onFarewell` is told at once why the server has closed it, however late the client reads that. */
  constructor(
    readonly peer: Peer,
    private readonly onFarewell: (reason: string) => void,
  ) {}

  open(listener: SocketListener, connection: Connection | undefined): void {
    this.listener = listener;
    this.connection = connection;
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
    if (this.isOpen) queueMicrotask(() => this.listener?.closed());
    this.isOpen = false;
  }

  terminate(): void {
    this.close();
    this.toClient.length = 0;
  }

  deliverToServer(): void {
    const { listener } = this;
    if (listener) for (const bytes of this.toServer.splice(0)) if (this.isOpen) listener.message(bytes);
  }
}
