import { isIPv6 } from 'node:net';
import type { GameDefinition } from '../game/definition/plugin.ts';
import { Failure } from '../problems/failure.ts';
import type { Limits } from '../problems/limits.ts';
import { LocalNetwork, type Network } from '../social/network.ts';
import { kindOf } from '../store/address.ts';
import type { Rules } from '../world/rules.ts';
import { worldOf } from './defaults.ts';
import type { Log, LogLevel } from './log.ts';
import type { GameCode } from './reload/game-code.ts';
import { isLoopback } from './sessions/addresses.ts';
import { resolveHost } from './transport/listen.ts';
import { PLAY_PATH, type TransportOptions } from './transport/transport.ts';

/** Each option is the setting of the same name, unless its comment says otherwise. */
export interface ServeOptions {
  readonly zones: string;
  readonly schemas?: string;
  /** What `defineGame` gave. */
  readonly game?: GameDefinition;
  /** The file that problems in `game` are reported against. */
  readonly gameFile?: string;
  /** How `admin restart` and `watch` load the game's code again. `tickwright serve` gives it. */
  readonly code?: GameCode;
  readonly host?: string;
  readonly port?: number;
  readonly store?: string;
  readonly world?: string;
  readonly guests?: boolean;
  readonly watch?: boolean;
  readonly client?: string;
  /** Starts even if that drops a zone or disturbs players. It is no setting, and reloads do not inherit it. */
  readonly force?: boolean;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly proxy?: number;
  readonly transport?: TransportOptions['kind'];
  readonly gateways?: number;
  readonly compress?: boolean;
  readonly telnet?: number;
  readonly telnetHost?: string;
  readonly telnetSecurity?: 'tls' | 'proxy' | 'none';
  readonly adminPort?: number;
  readonly record?: string;
  /** In milliseconds. */
  readonly slowTick?: number;
  /** In milliseconds. Given this, a watchdog ends the process when a tick hangs. */
  readonly hungTick?: number;
  /** In milliseconds. */
  readonly history?: number;
  readonly limits?: Partial<Limits>;
  readonly rules?: Partial<Rules>;
  readonly logLevel?: LogLevel;
  /** A pino logger of your own, in place of the one on standard error. */
  readonly log?: Log;
  /** For the default store and the admin token, in place of ./.tickwright. */
  readonly stateFolder?: string;
}

export type Binding = Pick<
  TransportOptions,
  'kind' | 'host' | 'port' | 'tls' | 'localHosts' | 'compress' | 'world'
>;

/** Passwords cross this socket, so beyond loopback it must be encrypted, here or by a proxy. */
export async function bindingOf(options: ServeOptions): Promise<Binding> {
  const { host = '127.0.0.1', port = 7777, transport: kind = 'auto', tlsCert: cert, tlsKey: key } = options;
  if (Boolean(cert) !== Boolean(key)) throw new Failure('TLS needs both --tls-cert and --tls-key.');
  const tls = cert && key ? { cert, key } : undefined;
  const binding = { kind, host, port, tls, compress: options.compress, world: worldOf(options) };
  if (!options.proxy && isLoopback(await resolveHost(host))) {
    const localHosts = options.publicUrl ? [host, new URL(options.publicUrl).hostname] : [host];
    return { ...binding, localHosts };
  }
  if (tls || options.proxy) return binding;
  throw new Failure(
    `Other machines can reach ${host}, and passwords would cross the network in the clear. Give --tls-cert and --tls-key, or --proxy if a proxy in front does the TLS.`,
  );
}

export function urlOf({ host, tls }: Binding, port: number): string {
  return `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where another world sends a client that hops here. */
export function hopUrlOf({ publicUrl, proxy, store = '' }: ServeOptions, ownUrl: string, log: Log): string {
  const url = new URL((publicUrl ?? ownUrl).replace(/^http/i, 'ws'));
  const isUnreachable = proxy || ['0.0.0.0', '[::]'].includes(url.hostname);
  if (!publicUrl && isUnreachable && kindOf(store) === 'postgres')
    log.warn({}, 'Players cannot hop to this world until --public-url says where they reach it.');
  if (!url.pathname.endsWith(PLAY_PATH)) url.pathname = url.pathname.replace(/\/?$/, PLAY_PATH);
  return url.href;
}

export async function networkFor(redis: string | undefined, log: Log): Promise<Network> {
  if (redis === undefined) return new LocalNetwork();
  // The package is slow to load, and most servers never need it.
  const { RedisNetwork } = await import('../social/redis-network.ts');
  return new RedisNetwork(redis, (outage) => {
    if (outage) log.warn({ cause: outage.message }, 'Redis is away. Play goes on, without other worlds.');
    else log.info({}, 'Redis is back.');
  });
}
