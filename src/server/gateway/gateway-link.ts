import type { Duplex } from 'node:stream';
import type { Connections } from '../sessions/connections.ts';
import { answerRequest } from '../transport/http.ts';
import type { Peer, TransportOptions } from '../transport/transport.ts';
import type { ToGateway, ToWorld } from './controls.ts';
import { Pipe, type PipeListener } from './pipe.ts';
import { RemoteConnection } from './remote-connection.ts';

export interface LinkedWorld extends Pick<TransportOptions, 'get' | 'failed'> {
  readonly connections: Connections;
}

/** The world's end of one gateway's pipe. It keeps a connection for each of that gateway's sockets. */
export class GatewayLink implements PipeListener<ToWorld> {
  readonly pipe: Pipe<ToGateway, ToWorld>;
  private readonly byId = new Map<number, RemoteConnection>();

  /** `heard` is given every control, including those that the link acts on. */
  constructor(
    stream: Duplex,
    private readonly world: LinkedWorld,
    private readonly heard: (control: ToWorld) => void,
  ) {
    this.pipe = new Pipe(stream, this);
  }

  message(id: number, bytes: Uint8Array): void {
    this.byId.get(id)?.message(bytes);
  }

  control(control: ToWorld): void {
    this.heard(control);
    if (control.kind === 'open') this.open(control.id, control.peer);
    else if (control.kind === 'get') void this.get(control.id, control.path);
    else if (control.kind === 'closed') {
      this.byId.get(control.id)?.unlink(control.goodbye);
      this.byId.delete(control.id);
    }
  }

  failed(error: unknown): void {
    this.world.failed(error);
  }

  /** Call it when the gateway has ended, since its sockets ended with it. */
  dropConnections(): void {
    for (const connection of this.byId.values()) connection.unlink();
  }

  /** The connection counts from now, so that two gateways cannot both fill the last place. */
  private open(id: number, peer: Peer): void {
    const { connections } = this.world;
    const answer = connections.refuse(peer);
    this.pipe.sendControl({ kind: 'answer', id, answer });
    if (answer) return;
    const connection = new RemoteConnection(id, this.pipe, connections.addressOf(peer), connections);
    this.byId.set(id, connections.add(connection));
  }

  private async get(id: number, path: string): Promise<void> {
    this.pipe.sendControl({ kind: 'answer', id, answer: await answerRequest(this.world, 'GET', path) });
  }
}
