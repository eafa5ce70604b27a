import { Client } from '../client/client.ts';
import { ClockPace } from '../client/pace.ts';
import type { Hello } from '../protocol/hello.ts';
import type { LinkClient, TelnetHost, WorldLink } from './host.ts';
import type { Scheduler } from './scheduler.ts';

/** Without a budget, a thousand players in one place would each keep, and sort in every tick, a copy of all the others. */
const SCENE_BUDGET = { things: 256, creatures: 48 };

/** What the parts of one telnet session share. */
export interface SessionContext {
  readonly host: TelnetHost;
  readonly scheduler: Scheduler;
  readonly address: string;
  /** Makes a function that, if it throws, ends this session and not the server. */
  guarded<Args extends unknown[]>(run: (...args: Args) => unknown): (...args: Args) => void;
  /** What the socket holds. */
  unsentBytes(): number;
}

/** The client library over a link to the world. It keeps a tick's messages, and reads them once the tick is over. */
export class LinkedClient implements LinkClient {
  readonly me: Client;
  private readonly pace: ClockPace;
  private link: WorldLink | undefined;
  private inbox: Uint8Array[] = [];
  private inboxBytes = 0;
  private isClosed = false;
  private readonly read: () => void;

  constructor(private readonly context: SessionContext) {
    this.read = context.guarded(() => this.readInbox());
    this.pace = new ClockPace(context.guarded(() => this.me.transmit()));
    this.me = new Client((bytes) => this.link?.send(bytes), this.pace);
    this.me.limitScene(SCENE_BUDGET);
    // The library would report a listener's exception as uncaught, which here would stop the world.
    const on = this.me.on.bind(this.me) as (name: string, listener: () => void) => () => void;
    this.me.on = (name, listener) => on(name, context.guarded(listener as () => void));
  }

  open(hello: Partial<Hello>): void {
    this.link = this.context.host.link(this.context.address, this);
    this.me.hello(hello);
  }

  /** To the world, this is a dropped connection. */
  close(): void {
    this.pace.stop();
    this.link?.close();
    this.link = undefined;
    this.inbox = [];
  }

  message(bytes: Uint8Array): void {
    this.inbox.push(new Uint8Array(bytes));
    this.inboxBytes += bytes.length;
    this.context.scheduler.soon(this.read);
  }

  closed(): void {
    this.isClosed = true;
    this.context.scheduler.soon(this.read);
  }

  unsentBytes(): number {
    return this.inboxBytes + this.context.unsentBytes();
  }

  private readInbox(): void {
    const { inbox, isClosed } = this;
    this.inbox = [];
    this.inboxBytes = 0;
    for (const bytes of inbox) if (this.link) this.me.receive(bytes);
    if (isClosed && this.link) this.me.disconnected();
  }
}
