import { Duplex } from 'node:stream';
import type { Limits } from '../../problems/limits.ts';
import { Gateway } from '../../server/gateway/gateway.ts';
import { GatewayLink, type LinkedWorld } from '../../server/gateway/gateway-link.ts';
import type { Clock } from '../../server/loop/clock.ts';
import type { TransportOptions } from '../../server/transport/transport.ts';
import type { FakeSocket } from './fake-socket.ts';

/** One direction of a pipe. Like the kernel, it keeps what is written until the other process reads. */
class Channel {
  reader: Duplex | undefined;
  private readonly chunks: Buffer[] = [];

  constructor(private readonly isRead: () => boolean) {}

  readonly writer = new Duplex({
    read: () => {},
    write: (chunk, _encoding, done) => {
      this.chunks.push(Buffer.from(chunk));
      this.deliver();
      done();
    },
  });

  deliver(): void {
    while (this.isRead() && this.chunks.length > 0) this.reader?.emit('data', this.chunks.shift());
  }
}

/** The real gateway and the world's end of it, joined by a pipe in memory. */
export class SimulatedGateway {
  private readonly gateway: Gateway;
  private readonly link: GatewayLink;
  private readonly toWorld: Channel;
  private readonly sockets = new Set<FakeSocket>();
  private transport: TransportOptions | undefined;
  private isDead = false;

  constructor(
    private readonly world: LinkedWorld & {
      readonly clock: Clock;
      readonly limits: Limits;
      isFrozen(): boolean;
    },
  ) {
    const toGateway = new Channel(() => !this.isDead);
    this.toWorld = new Channel(() => !this.isDead && !world.isFrozen());
    toGateway.reader = this.toWorld.writer;
    this.toWorld.reader = toGateway.writer;
    this.gateway = new Gateway(this.toWorld.writer, {
      clock: world.clock,
      mostSockets: Number.POSITIVE_INFINITY,
      writeGapMs: 0,
      listen: async (options) => {
        this.transport = options;
        return { name: 'uWebSockets.js', port: 0, stop: async () => {} };
      },
    });
    this.link = new GatewayLink(toGateway.writer, world, (control) => {
      if (control.kind === 'log' && control.level === 'error')
        world.failed((control.fields as { err?: unknown }).err);
    });
    const binding = { kind: 'uws', host: '127.0.0.1', port: 0 } as const;
    this.link.pipe.sendControl({ kind: 'start', settings: { binding, limits: world.limits, proxies: 0 } });
    this.handOver();
  }

  /** Opens the socket once the world has let it in. */
  async accept(socket: FakeSocket): Promise<void> {
    const { transport, sockets, world } = this;
    sockets.add(socket);
    if (!transport || (await transport.refuse?.(socket.peer))) return socket.terminate();
    const connection = [...world.connections.all].find(({ address }) => address === socket.peer.address);
    if (socket.isOpen) socket.open(transport.open(socket), connection);
  }

  /** Call it before each tick. */
  beat(): void {
    for (const socket of this.sockets) if (!socket.isOpen) this.sockets.delete(socket);
    this.toWorld.deliver();
    this.gateway.sweep();
  }

  /** Call it after each tick. */
  handOver(): void {
    this.link.pipe.flush();
  }

  /** Whatever was in the pipe is lost, both ways. */
  kill(): void {
    this.isDead = true;
    for (const socket of this.sockets) socket.terminate();
    this.link.dropConnections();
  }
}
