import { isLoopback } from '../sessions/addresses.ts';
import type { Handshake, TransportOptions } from './transport.ts';

/** Development servers print the last two as their address. */
const THIS_MACHINE = /^(?:(?:.+\.)?localhost\.?|\[::1\]|\[::\]|0\.0\.0\.0)$/;

/**
 * Whether a socket is asked for by another site's page, which a browser on this machine would let reach a loopback
 * server. A page cannot set any header, so one with no Origin is from a program, and a forwarded one from a proxy.
 */
export function isForeignPage(
  { localHosts, tls }: TransportOptions,
  { peer, origin, host }: Handshake,
): boolean {
  if (!localHosts || !origin || peer.forwardedFor) return false;
  // Any site can make a sandboxed frame, whose Origin is "null".
  if (!URL.canParse(origin)) return true;
  const { protocol, hostname } = new URL(origin);
  // No site has the scheme of an installed app.
  if (protocol !== 'http:' && protocol !== 'https:') return false;
  if (THIS_MACHINE.test(hostname) || isLoopback(hostname)) return false;
  // Any site can point its own name at this machine, so only a certificate makes the Host worth believing.
  const ownHosts = tls && host ? [...localHosts, host.replace(/:\d+$/, '')] : localHosts;
  return !ownHosts.some((own) => own.toLowerCase() === hostname);
}
