import type { Game } from '../game/game.ts';
import { readClientMessage } from '../protocol/read-client.ts';
import type { Batch, Outlet } from '../scene/viewers/outlet.ts';
import type { RequestRouter } from '../server/sessions/request-router.ts';

/** Stands in for a socket and the server's end of it. */
export class ScenarioConnection implements Outlet {
  /** Every message that has been read, oldest first. */
  readonly received: Uint8Array[] = [];
  /** While false, messages pile up unread, as they do for a slow client. */
  isReading = true;
  private readonly unread: Uint8Array[] = [];
  /** Messages from outside the tick wait here until the Welcome has gone, as they do on a server. */
  private early: Uint8Array[] | undefined = [];
  private sentBytes = 0;
  private acknowledgedBytes = 0;

  constructor(
    private readonly game: Game,
    private readonly name: string,
    private readonly router: Pick<RequestRouter, 'take'>,
    private readonly receive: (bytes: Uint8Array) => void,
  ) {}

  get backlog(): number {
    return (this.sentBytes - this.acknowledgedBytes) >>> 0;
  }

  deliver(batch: Batch): void {
    batch.sendTo({ send: (bytes, start, end) => this.push(bytes.slice(start, end)) });
    for (const message of this.early ?? []) this.push(message);
    this.early = undefined;
  }

  /** Sends a message from outside the tick. */
  tell(message: Uint8Array): void {
    if (this.early) this.early.push(message);
    else this.push(message);
  }

  push(message: Uint8Array): void {
    this.unread.push(message);
    this.sentBytes += message.length;
  }

  /** Hands the client what is waiting, or the oldest messages of it. */
  read(most = Number.POSITIVE_INFINITY): void {
    for (const message of this.unread.splice(0, most)) {
      this.received.push(message);
      this.receive(message);
    }
  }

  fromClient(bytes: Uint8Array): void {
    const message = readClientMessage(bytes);
    if (message.kind === 'bad') throw new Error(`The client wrote a bad frame: ${message.why}`);
    if (message.kind === 'request') this.router.take(message.request);
    else if (message.kind === 'ack') this.acknowledgedBytes = message.receivedBytes;
    else if (message.kind === 'resync') this.game.views.resync(this.name);
  }
}
