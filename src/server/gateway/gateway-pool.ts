import { Failure } from '../../problems/failure.ts';
import { cannotListen, checkTls, resolveHost } from '../transport/listen.ts';
import { loadUws, whyNoUws } from '../transport/load-uws.ts';
import type { Transport } from '../transport/transport.ts';
import { freePort } from '../transport/uws.ts';
import type { GatewaySettings } from './controls.ts';
import { type GatewayHost, GatewayProcess } from './gateway-process.ts';

const CHECK_MS = 1000;
const NEEDS_UWS = '--gateways needs uWebSockets.js, as only that transport can share a port.';

/** A world's gateways. It starts them on one port, and replaces any that ends. */
export class GatewayPool {
  /** By number. One that is being replaced is missing. */
  readonly running = new Map<number, GatewayProcess>();
  replacements = 0;
  private settings: GatewaySettings | undefined = undefined;
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(
    private readonly count: number,
    private readonly host: GatewayHost,
  ) {}

  /** Resolves once all are listening. Call `stop` even if it rejects. */
  async start({ binding, limits, proxies }: GatewaySettings): Promise<Transport> {
    if (binding.kind === 'ws') throw new Failure(NEEDS_UWS);
    const search = await loadUws();
    if (!search.library) throw new Failure(`${NEEDS_UWS}\n${whyNoUws(search)}`);
    if (binding.tls) checkTls(binding.tls.cert, binding.tls.key);
    const host = await resolveHost(binding.host);
    // Gateways share their port with anything that asks to, another server's gateways included.
    const port = await freePort(host, binding.port);
    if (port === 0) throw cannotListen(binding);

    const settings = {
      binding: { ...binding, kind: 'uws' as const, host, port, sharesPort: true },
      limits: { ...limits, allUnsentBytes: Math.ceil(limits.allUnsentBytes / this.count) },
      proxies,
    };
    this.timer = setInterval(() => this.check(), CHECK_MS);
    const first = Array.from({ length: this.count }, (_, index) => this.launch(index + 1, settings));
    const [name] = await Promise.all(first.map(({ listening }) => listening));
    this.settings = settings;
    return { name, port, stop: () => this.stop() };
  }

  /** Call it after every tick. */
  handOver(): void {
    for (const gateway of this.running.values()) gateway.handOver();
  }

  async stop(): Promise<void> {
    this.settings = undefined;
    clearInterval(this.timer);
    await Promise.all([...this.running.values()].map((gateway) => gateway.stop()));
  }

  private launch(number: number, settings: GatewaySettings): GatewayProcess {
    const gateway = new GatewayProcess(settings, this.host);
    this.running.set(number, gateway);
    gateway.listening.catch(() => {});
    void gateway.ended.then((cause) => {
      this.running.delete(number);
      if (!this.settings) return;
      this.host.log.error({ gateway: gateway.pid, cause }, 'A gateway has gone, and is being replaced.');
      // One that never got as far as reporting waits for the next check, so that it cannot fail in a tight loop.
      if (gateway.usage) this.replaceMissing();
    });
    return gateway;
  }

  private check(): void {
    for (const gateway of this.running.values()) gateway.checkAlive();
    this.replaceMissing();
  }

  private replaceMissing(): void {
    try {
      for (let number = 1; this.settings && number <= this.count; number++) {
        if (this.running.has(number)) continue;
        this.launch(number, this.settings);
        this.replacements++;
      }
    } catch (error) {
      this.host.failed(error);
    }
  }
}
