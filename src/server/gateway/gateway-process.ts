import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Duplex, Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../problems/failure.ts';
import type { Log } from '../log.ts';
import type { Connections } from '../sessions/connections.ts';
import { answerRequest } from '../transport/http.ts';
import type { Peer, Transport, TransportOptions } from '../transport/transport.ts';
import { UNCORKED_WARNING } from '../transport/uws.ts';
import {
  type GatewaySettings,
  type GatewayUsage,
  PIPE_DESCRIPTOR,
  type ToGateway,
  type ToWorld,
} from './controls.ts';
import { Pipe, type PipeListener } from './pipe.ts';
import { RemoteConnection } from './remote-connection.ts';

/** By way of the package's root, so that it is the built file even when this one is run from its source. */
const MAIN = fileURLToPath(new URL('../../../dist/server/gateway/main.js', import.meta.url));
/** Counted in checks and not by the clock, so that a world which was itself held up blames no gateway. */
const MOST_SILENT_CHECKS = 10;
const STOP_MS = 2000;

/** What the world gives its gateways. */
export interface GatewayHost extends Pick<TransportOptions, 'get' | 'failed'> {
  readonly connections: Connections;
  readonly log: Log;
}

/** One gateway, as the world that started it sees it. */
export class GatewayProcess implements PipeListener<ToWorld> {
  usage: GatewayUsage | undefined = undefined;
  /** Rejects if the gateway cannot listen, or ends first. */
  readonly listening: Promise<Transport['name']>;
  /** Says why it ended. By then its connections are closed. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;
  private readonly pipe: Pipe<ToGateway, ToWorld>;
  private readonly byId = new Map<number, RemoteConnection>();
  private noteListening: (transport: Transport['name']) => void = () => {};
  private cause: string | undefined = undefined;
  private silentChecks = 0;

  constructor(
    private readonly settings: GatewaySettings,
    private readonly host: GatewayHost,
  ) {
    this.child = spawn(process.execPath, [MAIN], { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
    this.child.on('error', ({ message }) => {
      this.cause ??= message;
    });
    this.ended = new Promise((resolve) => {
      this.child.on('close', (status, signal) => {
        for (const connection of this.byId.values()) connection.unlink();
        resolve(this.cause ?? `It ended with ${signal ?? `status ${status}`}.`);
      });
    });
    // Node makes no pipes when it has run out of descriptors.
    if (!this.child.stdio) throw new Failure('A gateway cannot be started: too many files are open.');
    createInterface(this.child.stderr as Readable).on('line', (line) => {
      if (!line.startsWith(UNCORKED_WARNING))
        host.log.error({ gateway: this.pid, line }, 'A gateway printed an error.');
    });
    this.pipe = new Pipe(this.child.stdio[PIPE_DESCRIPTOR] as Duplex, this);
    this.listening = new Promise((resolve, reject) => {
      this.noteListening = resolve;
      void this.ended.then((cause) => reject(new Failure(`A gateway did not start. ${cause}`)));
    });
    this.pipe.sendControl({ kind: 'start', settings });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** What waits for this gateway in the world's memory. */
  get unsentBytes(): number {
    return this.pipe.unsentBytes;
  }

  /** Call it after every tick. It never waits: a gateway that is too far behind is ended. */
  handOver(): void {
    if (this.pipe.isBehindBy(this.settings.limits.allUnsentBytes))
      this.kill('It fell too far behind (limits.allUnsentBytes).');
    this.pipe.flush();
  }

  /** Call it once a second. */
  checkAlive(): void {
    if (++this.silentChecks > MOST_SILENT_CHECKS)
      this.kill(`It was silent for ${MOST_SILENT_CHECKS} seconds.`);
  }

  async stop(): Promise<void> {
    const timer = setTimeout(() => this.kill('It did not stop.'), STOP_MS);
    this.pipe.end();
    await this.ended;
    clearTimeout(timer);
  }

  message(id: number, bytes: Uint8Array): void {
    this.byId.get(id)?.message(bytes);
  }

  control(control: ToWorld): void {
    this.silentChecks = 0;
    if (control.kind === 'open') this.open(control.id, control.peer);
    else if (control.kind === 'get') void this.get(control.id, control.path);
    else if (control.kind === 'usage') this.usage = control.usage;
    else if (control.kind === 'listening') this.noteListening(control.transport);
    else if (control.kind === 'cannot-listen') this.kill(control.why);
    else if (control.kind === 'log')
      this.host.log[control.level]({ ...control.fields, gateway: this.pid }, control.message);
    else {
      this.byId.get(control.id)?.unlink(control.goodbye);
      this.byId.delete(control.id);
    }
  }

  failed(error: unknown): void {
    this.host.failed(error);
  }

  /** The connection counts from now, so that two gateways cannot both fill the last place. */
  private open(id: number, peer: Peer): void {
    const { connections } = this.host;
    const answer = connections.refuse(peer);
    this.pipe.sendControl({ kind: 'answer', id, answer });
    if (answer) return;
    const connection = new RemoteConnection(id, this.pipe, connections.addressOf(peer), connections);
    this.byId.set(id, connections.add(connection));
  }

  private async get(id: number, path: string): Promise<void> {
    this.pipe.sendControl({ kind: 'answer', id, answer: await answerRequest(this.host, 'GET', path) });
  }

  private kill(cause: string): void {
    this.cause ??= cause;
    this.child.kill('SIGKILL');
  }
}
