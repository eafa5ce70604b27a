import { isIPv4 } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from 'redis';
import { Failure } from '../problems/failure.ts';
import type { Network } from './network.ts';

/** Worlds whose messages differ in shape must not hear each other. */
const FORMAT_VERSION = 1;
const RETRY_MS = 500;
const PATIENCE_MS = 3000;
/** A world speaks every second unless Redis has stalled. Without this, a host that vanished would be waited for until TCP gave up. */
const DEAD_SOCKET_MS = 5000;

/** The address may hold a password, so an error never repeats it. */
function checkedAddress(address: string): URL {
  const url = /^rediss?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.hostname || url.hash || !/^\/?\d*$/.test(url.pathname))
    throw new Failure('The Redis address must look like redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE].');
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
  } catch {
    throw new Failure('In the Redis address, a % in the user or password must be written %25.');
  }
  return url;
}

function clientFor(url: string) {
  const { protocol, hostname } = checkedAddress(url);
  const isNamed = !hostname.startsWith('[') && !isIPv4(hostname);
  // Hosted servers route by the name in the handshake, which Node sends only when it is told to.
  const naming = protocol === 'rediss:' && isNamed ? { tls: true as const, servername: hostname } : {};
  return createClient({
    url,
    // RESP3 lets one connection both publish and subscribe.
    RESP: 3,
    disableOfflineQueue: true,
    maintNotifications: 'disabled',
    socket: { ...naming, reconnectStrategy: RETRY_MS, socketTimeout: DEAD_SOCKET_MS },
  });
}

/** The network over Redis's publish and subscribe. It connects in the background, for as long as it takes. */
export class RedisNetwork implements Network {
  private readonly client: ReturnType<typeof clientFor>;
  private readonly everyone: string;
  private subscribed = false;
  private outageReported = false;
  private unanswered = 0;
  private waitingSinceMs = 0;

  /** `onStatus` is given the cause once when Redis goes away, and nothing when it is back. */
  constructor(
    url: string,
    private readonly onStatus: (outage?: Error) => void,
  ) {
    this.client = clientFor(url);
    // Channels ignore the database number, yet two games that differ only by it expect to be apart.
    this.everyone = `tickwright:${FORMAT_VERSION}:${this.client.options.database ?? 0}`;
  }

  get reachable(): boolean {
    // A frozen Redis keeps its sockets open, and shows only by not answering.
    const stalled = this.unanswered > 0 && performance.now() - this.waitingSinceMs > PATIENCE_MS;
    return this.client.isReady && this.subscribed && !stalled;
  }

  open(address: string, receive: (message: string) => void): void {
    const lost = (error: Error): void => this.lost(error);
    this.client.on('error', lost);
    this.client.on('ready', () => {
      // Subscribing again with the same listener changes nothing.
      this.client.subscribe([this.everyone, `${this.everyone}:${address}`], receive).then(() => {
        this.subscribed = true;
      }, lost);
    });
    this.client.connect().catch(lost);
  }

  send(message: string, to?: string): void {
    if (!this.reachable) {
      if (this.unanswered > 0) this.lost(new Error('Redis does not answer.'));
      return;
    }
    if (this.unanswered++ === 0) this.waitingSinceMs = performance.now();
    this.client
      .publish(to === undefined ? this.everyone : `${this.everyone}:${to}`, message)
      .then(
        () => this.answered(),
        (error: Error) => this.lost(error),
      )
      .finally(() => this.unanswered--);
  }

  async close(): Promise<void> {
    if (!this.client.isOpen) return;
    // Redis's answer shows that the last messages went out.
    if (this.reachable)
      await Promise.race([this.client.ping().catch(() => {}), delay(1000, 0, { ref: false })]);
    this.client.destroy();
  }

  private answered(): void {
    this.waitingSinceMs = performance.now();
    if (this.outageReported) this.onStatus();
    this.outageReported = false;
  }

  private lost(error: Error): void {
    if (this.outageReported || !this.client.isOpen) return;
    this.outageReported = true;
    this.onStatus(error);
  }
}
