import type { Duplex } from 'node:stream';
import type { Batch } from '../../scene/viewers/outlet.ts';
import { errorReporter, type Log } from '../log.ts';
import type { Clock } from '../loop/clock.ts';
import { Connections, serverFull, socketLimitsOf } from '../sessions/connections.ts';
import { tryAgain } from '../sessions/messages.ts';
import type { SocketConnection } from '../sessions/socket-connection.ts';
import { plainAnswer } from '../transport/http.ts';
import type {
  HttpAnswer,
  Peer,
  Socket,
  SocketListener,
  Transport,
  TransportOptions,
} from '../transport/transport.ts';
import type { GatewaySettings, Question, ToGateway, ToWorld } from './controls.ts';
import { Pipe, type PipeListener } from './pipe.ts';

/** A file is fetched from the world once in this long, however many ask for it. */
const FILE_KEPT_MS = 1000;
/** Past this many questions that the world has not answered, requests are refused. */
const MOST_QUESTIONS = 4096;
const LARGEST_ID = 2 ** 31 - 1;

/** What a gateway takes from its process. The simulator gives its own. */
export interface GatewayEnvironment {
  readonly clock: Clock;
  readonly mostSockets: number;
  /** The least time between two writes to the world. */
  readonly writeGapMs: number;
  listen(options: TransportOptions): Promise<Transport>;
}

/** What runs in a gateway's process. It keeps sockets as a world without gateways does, and relays what they say. */
export class Gateway implements PipeListener<ToGateway> {
  private readonly pipe: Pipe<ToWorld, ToGateway>;
  private readonly byId = new Map<number, SocketConnection>();
  private readonly questions = new Map<number, (answer: HttpAnswer | undefined) => void>();
  /** The ids of sockets that the world has let in, and that are about to open. */
  private readonly admitted = new Map<Peer, number>();
  private readonly files = new Map<string, Promise<HttpAnswer | undefined>>();
  private readonly log: Log = {
    // The world logs each socket that closes.
    debug: () => {},
    info: this.logger('info'),
    warn: this.logger('warn'),
    error: this.logger('error'),
  };
  private readonly report: ReturnType<typeof errorReporter>;
  private connections: Connections | undefined = undefined;
  private transport: Transport | undefined = undefined;
  private lastId = 0;

  constructor(
    stream: Duplex,
    private readonly environment: GatewayEnvironment,
  ) {
    this.pipe = new Pipe(stream, this, environment.writeGapMs);
    this.report = errorReporter(this.log, environment.clock);
  }

  batch(id: number, batch: Batch): void {
    this.byId.get(id)?.deliver(batch);
  }

  message(id: number, bytes: Uint8Array): void {
    this.byId.get(id)?.send(bytes);
  }

  control(control: ToGateway): void {
    if (control.kind === 'close') this.byId.get(control.id)?.close(control.goodbye, control.request);
    else if (control.kind === 'answer') {
      this.questions.get(control.id)?.(control.answer);
      this.questions.delete(control.id);
    } else {
      this.start(control.settings).catch(({ message }) =>
        this.pipe.sendControl({ kind: 'cannot-listen', why: message }),
      );
    }
  }

  failed(error: unknown): void {
    this.report('a socket', error);
  }

  /** Call it once a second. It closes slow sockets, and tells the world that this gateway lives. */
  sweep(): void {
    if (!this.connections) return;
    const unsentBytes = this.connections.sweep();
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const usage = {
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      residentBytes: process.memoryUsage.rss(),
      peakResidentBytes: maxRSS * 1024,
      connections: this.byId.size,
      unsentBytes,
    };
    this.pipe.sendControl({ kind: 'usage', usage });
  }

  async stop(): Promise<void> {
    await this.transport?.stop();
  }

  private async start({ binding, limits, proxies }: GatewaySettings): Promise<void> {
    const { clock, listen } = this.environment;
    const connections = new Connections({ clock, limits, proxies, log: this.log }, () => {});
    this.transport = await listen({
      ...binding,
      log: this.log,
      limits: socketLimitsOf(limits),
      refuse: (peer) => this.askToOpen(peer),
      open: (socket) => this.relay(socket, connections),
      get: (path) => this.fetch(path),
      failed: (error) => this.failed(error),
    });
    this.pipe.sendControl({ kind: 'listening', transport: this.transport.name });
    this.connections = connections;
    this.sweep();
  }

  private async askToOpen(peer: Peer): Promise<HttpAnswer | undefined> {
    if (this.byId.size + this.questions.size >= this.environment.mostSockets)
      return serverFull('connections');
    const id = this.nextId();
    const refusal = await this.ask(id, { kind: 'open', peer });
    if (refusal) return refusal;
    this.admitted.set(peer, id);
    // By then the socket has opened, unless its client left while the world was asked.
    setImmediate(() => this.admitted.delete(peer) && this.pipe.sendControl({ kind: 'closed', id }));
    return undefined;
  }

  private relay(socket: Socket, connections: Connections): SocketListener {
    const { pipe, byId, admitted } = this;
    const id = admitted.get(socket.peer) as number;
    const connection = connections.open(socket);
    admitted.delete(socket.peer);
    byId.set(id, connection);
    return {
      message(bytes) {
        // The world is not reading. A client that resumes sends again what the world never took.
        if (pipe.isBehindBy(connections.limits.allUnsentBytes)) connection.close(tryAgain('resume'));
        else if (connection.message(bytes)) pipe.sendMessage(id, bytes);
      },
      closed() {
        const { goodbye } = connection;
        connection.closed();
        byId.delete(id);
        pipe.sendControl({ kind: 'closed', id, goodbye });
      },
    };
  }

  private fetch(path: string): Promise<HttpAnswer | undefined> {
    const known = this.files.get(path);
    if (known) return known;
    const answer = this.ask(this.nextId(), { kind: 'get', path });
    this.files.set(path, answer);
    void answer.then((found) =>
      setTimeout(() => this.files.delete(path), found?.status === 200 ? FILE_KEPT_MS : 0),
    );
    return answer;
  }

  private async ask(id: number, question: Question): Promise<HttpAnswer | undefined> {
    if (this.questions.size >= MOST_QUESTIONS) return plainAnswer(503, { 'Retry-After': '5' });
    this.pipe.sendControl({ ...question, id });
    return new Promise((resolve) => this.questions.set(id, resolve));
  }

  private nextId(): number {
    do this.lastId = (this.lastId % LARGEST_ID) + 1;
    while (this.byId.has(this.lastId));
    return this.lastId;
  }

  private logger(level: keyof Log): Log[keyof Log] {
    return (fields, message) => this.pipe.sendControl({ kind: 'log', level, fields, message });
  }
}
