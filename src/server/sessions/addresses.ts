import { isIP, isIPv6, SocketAddress } from 'node:net';
import type { Peer } from '../transport/transport.ts';

export function isLoopback(address: string): boolean {
  return address === '::1' || (isIP(address) === 4 && address.startsWith('127.'));
}

/** The two libraries spell one address differently, and bans and rate limits need one spelling. */
export function peerAt(address: string, forwardedFor: readonly string[]): Peer {
  const short = isIPv6(address) ? new SocketAddress({ address, family: 'ipv6' }).address : address;
  return {
    address: short.replace(/^::ffff:(?=\d+\.)/, ''),
    forwardedFor: forwardedFor.join(', ') || undefined,
  };
}

/** Each proxy appends the address that it heard from. Anything before the trusted ones' is the client's to forge. */
export function addressOf({ address, forwardedFor }: Peer, proxies: number): string {
  const hops = proxies > 0 ? (forwardedFor?.split(',') ?? []) : [];
  const claimed = (hops.at(-proxies) ?? hops[0] ?? '').trim();
  // Some proxies add the port.
  const bare = claimed.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  return isIP(bare) ? peerAt(bare, []).address : address;
}

/** The key that limits on an address are counted by. One IPv6 subscriber has a whole /64 to choose from. */
export function subscriberOf(address: string): string {
  if (!isIPv6(address)) return address;
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.slice(0, 4).join(':');
}
