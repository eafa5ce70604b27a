import { readClientMessage } from '../../protocol/read-client.ts';
import type { Batch } from '../../scene/viewers/outlet.ts';
import { Connection, type ConnectionOwner } from '../sessions/connection.ts';
import type { Goodbye } from '../sessions/messages.ts';
import type { ToGateway, ToWorld } from './controls.ts';
import type { Pipe } from './pipe.ts';

/** The world's end of a connection whose socket a gateway holds, and checks. */
export class RemoteConnection extends Connection {
  private pipe: Pipe<ToGateway, ToWorld> | undefined;

  constructor(
    private readonly id: number,
    pipe: Pipe<ToGateway, ToWorld>,
    address: string,
    owner: ConnectionOwner,
  ) {
    super(address, owner);
    this.pipe = pipe;
  }

  get isOpen(): boolean {
    return this.pipe !== undefined;
  }

  get unsentBytes(): number {
    return 0;
  }

  deliver(batch: Batch): void {
    this.sentBytes += batch.byteLength;
    this.pipe?.sendBatch(this.id, batch);
    if (!this.isWelcomed) this.noteWelcome();
  }

  send(bytes: Uint8Array): void {
    this.sentBytes += bytes.length;
    this.pipe?.sendMessage(this.id, bytes);
  }

  close(goodbye: Goodbye, request?: number): void {
    // A goodbye may be an error, which would lose its fields on the way.
    const { reason, text, limit, url, ticket } = goodbye;
    this.pipe?.sendControl({
      kind: 'close',
      id: this.id,
      goodbye: { reason, text, limit, url, ticket },
      request,
    });
    this.unlink(goodbye);
  }

  message(bytes: Uint8Array): void {
    this.receivedBytes += bytes.length;
    if (this.pipe) this.accept(readClientMessage(bytes));
  }

  /** Marks it closed. The owner hears later, so that nobody's list changes while they walk it. */
  unlink(goodbye?: Goodbye): void {
    if (!this.pipe) return;
    this.pipe = undefined;
    this.goodbye = goodbye;
    void Promise.resolve().then(() => this.closed());
  }
}
