import type { Limits } from '../../problems/limits.ts';
import type { Hello } from '../../protocol/hello.ts';
import type { ClientMessage } from '../../protocol/read-client.ts';
import type { Request } from '../../protocol/requests.ts';
import type { Batch, Outlet } from '../../scene/viewers/outlet.ts';
import type { Clock } from '../loop/clock.ts';
import type { Goodbye } from './messages.ts';

/** Receives a connection's messages once it has logged in. */
export interface ConnectionHandler {
  request(request: Request): void;
  resync(): void;
  /** The Welcome has just been sent, so other messages may follow. */
  welcomed(): void;
  dropped(): void;
}

export interface ConnectionOwner {
  readonly clock: Clock;
  readonly limits: Limits;
  hello(connection: Connection, hello: Hello): void;
  welcomed(connection: Connection): void;
  closed(connection: Connection): void;
}

/** One client as the world sees it, whether its socket is in this process or in a gateway. */
export abstract class Connection implements Outlet {
  handler: ConnectionHandler | undefined = undefined;
  /** How the client asked to come in, once it has. */
  entry: Hello['entry'] | undefined = undefined;
  isWelcomed = false;
  goodbye: Goodbye | undefined = undefined;
  sentBytes = 0;
  receivedBytes = 0;
  private acknowledgedBytes = 0;

  constructor(
    /** The player's, which behind a proxy is not the socket's. */
    readonly address: string,
    protected readonly owner: ConnectionOwner,
  ) {}

  abstract get isOpen(): boolean;
  /** What waits for the client in this process's memory. */
  abstract get unsentBytes(): number;
  abstract deliver(batch: Batch): void;
  /** One message from outside the tick. */
  abstract send(bytes: Uint8Array): void;
  abstract close(goodbye: Goodbye, request?: number): void;

  get backlog(): number {
    return this.sentBytes - this.acknowledgedBytes;
  }

  closed(): void {
    this.owner.closed(this);
    this.handler?.dropped();
  }

  /** Acts on a message that has passed every check. */
  protected accept(message: ClientMessage): void {
    if (message.kind === 'request') this.handler?.request(message.request);
    else if (message.kind === 'ack') this.acknowledgedBytes += this.progressTo(message.receivedBytes);
    else if (message.kind === 'resync') this.handler?.resync();
    else if (message.kind === 'hello') {
      this.entry = message.entry;
      this.owner.hello(this, message);
    }
  }

  /** The client counts modulo 2^32. */
  protected progressTo(receivedBytes: number): number {
    return (receivedBytes - this.acknowledgedBytes) >>> 0;
  }

  protected noteWelcome(): void {
    this.isWelcomed = true;
    this.owner.welcomed(this);
    this.handler?.welcomed();
  }
}
