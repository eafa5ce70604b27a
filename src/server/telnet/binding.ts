import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { Failure } from '../../problems/failure.ts';
import type { TelnetBinding } from '../../telnet/port.ts';
import type { Binding, ServeOptions } from '../options.ts';
import { mostSockets } from '../process-limits.ts';
import { isLoopback } from '../sessions/addresses.ts';
import { checkTls, resolveHost } from '../transport/listen.ts';

/** Passwords cross the telnet socket too. `--proxy` is not enough, as it says nothing of what stands before this port. */
export async function telnetBindingOf(
  options: ServeOptions,
  web: Binding,
): Promise<TelnetBinding | undefined> {
  const { telnet: port, telnetHost = web.host, telnetSecurity: security = web.tls && 'tls' } = options;
  if (port === undefined) return undefined;
  const host = await resolveHost(telnetHost);
  if (!security && !isLoopback(host))
    throw new Failure(
      `Other machines can reach telnet on ${telnetHost}, and passwords would cross the network in the clear. Give --tls-cert and --tls-key, or --telnet-security proxy if a proxy in front does the TLS, or --telnet-security none to allow it.`,
    );
  const binding = { host, port, mostSockets: mostSockets(), isProxied: security === 'proxy' };
  if (security !== 'tls') return binding;
  if (!web.tls) throw new Failure('--telnet-security tls needs --tls-cert and --tls-key.');
  const { cert, key } = web.tls;
  checkTls(cert, key);
  const tls = createSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
  return { ...binding, tls };
}
