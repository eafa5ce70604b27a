import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Duplex, Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../problems/failure.ts';
import type { Log } from '../log.ts';
import type { Transport } from '../transport/transport.ts';
import { UNCORKED_WARNING } from '../transport/uws.ts';
import { type GatewaySettings, type GatewayUsage, PIPE_DESCRIPTOR, type ToWorld } from './controls.ts';
import { GatewayLink, type LinkedWorld } from './gateway-link.ts';

/** By way of the package's root, so that it is the built file even when this one is run from its source. */
const MAIN = fileURLToPath(new URL('../../../dist/server/gateway/main.js', import.meta.url));
/** Counted in checks and not by the clock, so that a world which was itself held up blames no gateway. */
const MOST_SILENT_CHECKS = 10;
const STOP_MS = 2000;

/** What the world gives its gateways. */
export interface GatewayHost extends LinkedWorld {
  readonly log: Log;
}

/** One gateway, as the world that started it sees it. */
export class GatewayProcess {
  usage: GatewayUsage | undefined = undefined;
  /** Rejects if the gateway cannot listen, or ends first. */
  readonly listening: Promise<Transport['name']>;
  /** Says why it ended. By then its connections are closed. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;
  private readonly link: GatewayLink;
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
        // A gateway that had no pipes has no link.
        this.link?.dropConnections();
        resolve(this.cause ?? `It ended with ${signal ?? `status ${status}`}.`);
      });
    });
    // Node makes no pipes when it has run out of descriptors.
    if (!this.child.stdio) throw new Failure('A gateway cannot be started: too many files are open.');
    createInterface(this.child.stderr as Readable).on('line', (line) => {
      if (!line.startsWith(UNCORKED_WARNING))
        host.log.error({ gateway: this.pid, line }, 'A gateway printed an error.');
    });
    this.link = new GatewayLink(this.child.stdio[PIPE_DESCRIPTOR] as Duplex, host, (control) =>
      this.hear(control),
    );
    this.listening = new Promise((resolve, reject) => {
      this.noteListening = resolve;
      void this.ended.then((cause) => reject(new Failure(`A gateway did not start. ${cause}`)));
    });
    this.link.pipe.sendControl({ kind: 'start', settings });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** What waits for this gateway in the world's memory. */
  get unsentBytes(): number {
    return this.link.pipe.unsentBytes;
  }

  /** Call it after every tick. It never waits: a gateway that is too far behind is ended. */
  handOver(): void {
    if (this.link.pipe.isBehindBy(this.settings.limits.allUnsentBytes))
      this.kill('It fell too far behind (limits.allUnsentBytes).');
    this.link.pipe.flush();
  }

  /** Call it once a second. */
  checkAlive(): void {
    if (++this.silentChecks > MOST_SILENT_CHECKS)
      this.kill(`It was silent for ${MOST_SILENT_CHECKS} seconds.`);
  }

  async stop(): Promise<void> {
    const timer = setTimeout(() => this.kill('It did not stop.'), STOP_MS);
    this.link.pipe.end();
    await this.ended;
    clearTimeout(timer);
  }

  private hear(control: ToWorld): void {
    this.silentChecks = 0;
    if (control.kind === 'usage') this.usage = control.usage;
    else if (control.kind === 'listening') this.noteListening(control.transport);
    else if (control.kind === 'cannot-listen') this.kill(control.why);
    else if (control.kind === 'log')
      this.host.log[control.level]({ ...control.fields, gateway: this.pid }, control.message);
  }

  private kill(cause: string): void {
    this.cause ??= cause;
    this.child.kill('SIGKILL');
  }
}
