import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SecureContext, TLSSocket } from 'node:tls';
import type { TelnetHost } from './host.ts';
import { Scheduler } from './scheduler.ts';
import { telnetSentences as say } from './sentences.ts';
import { TelnetSession } from './session.ts';
import { readProxyHeader } from './wire/proxy-header.ts';

/** Telnet has no ping, so the kernel finds the peers that have gone without a word. */
const KEEP_ALIVE_MS = 30_000;
/** How long clients have to take their goodbyes when the server stops. */
const GOODBYE_MS = 500;

export interface TelnetBinding {
  readonly host: string;
  readonly port: number;
  /** How many sockets this process can afford. Gateways raise `limits.connections` past that. */
  readonly mostSockets: number;
  readonly tls?: SecureContext;
  /** Each socket begins with a PROXY header. */
  readonly isProxied: boolean;
}

/** The port that MUD clients connect to. */
export class TelnetPort {
  private readonly scheduler = new Scheduler();
  private readonly sockets = new Set<Socket>();
  private readonly sessions = new Set<TelnetSession>();
  private readonly server = createServer(
    { noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS },
    (socket) => this.accept(socket),
  );

  constructor(
    private readonly binding: TelnetBinding,
    private readonly host: TelnetHost,
  ) {}

  /** Gives the port. */
  async listen(): Promise<number> {
    this.server.maxConnections = this.binding.mostSockets;
    await once(this.server.listen(this.binding.port, this.binding.host), 'listening');
    this.server.on('error', this.host.failed);
    return (this.server.address() as AddressInfo).port;
  }

  /** Call it once the world has closed its links. Those who had none are told `text`. */
  async stop(text: string): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    await new Promise<void>((resolve) => this.scheduler.soon(resolve));
    for (const session of this.sessions) session.end(text);
    const patience = new AbortController();
    await Promise.race([closed, sleep(GOODBYE_MS, undefined, patience)]);
    patience.abort();
    for (const socket of this.sockets) socket.destroy();
  }

  private accept(socket: Socket): void {
    this.track(socket);
    const address = socket.remoteAddress;
    if (!address) socket.destroy();
    else if (this.binding.isProxied) this.awaitHeader(socket);
    else this.admit(socket, address);
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket);
    // A reset or a failed handshake is the client's affair, and closes the socket.
    return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
  }

  /** Until its header comes a socket has no address of its own, so it is counted as loopback is. */
  private awaitHeader(socket: Socket): void {
    const { host } = this;
    const nobody = '127.0.0.1';
    if (!host.hasRoomFor(nobody)) {
      socket.destroy();
      return;
    }
    const release = host.hold(nobody);
    const deadline = setTimeout(() => socket.destroy(), host.limits.loginMs);
    const stopWaiting = (): void => {
      release();
      clearTimeout(deadline);
    };
    socket.on('close', stopWaiting);
    readProxyHeader(socket, (address) => {
      stopWaiting();
      if (address) this.admit(socket, address);
      else socket.destroy();
    });
  }

  private admit(raw: Socket, address: string): void {
    const { host } = this;
    const { tls } = this.binding;
    if (!host.hasRoomFor(address)) {
      // A handshake costs too much to spend on a refusal.
      if (!tls) raw.write(`${say.full(host.words)}\r\n`);
      raw.destroySoon();
      return;
    }
    const socket = tls ? this.track(new TLSSocket(raw, { isServer: true, secureContext: tls })) : raw;
    const session = new TelnetSession(socket, address, host, this.scheduler);
    this.sessions.add(session);
    socket.on('close', () => this.sessions.delete(session));
    session.guarded(() => session.start())();
  }
}
