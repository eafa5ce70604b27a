import { STATUS_CODES, validateHeaderName, validateHeaderValue } from 'node:http';
import { isIPv6, SocketAddress } from 'node:net';
import type { HttpAnswer, Peer, TransportOptions } from './transport.ts';

export function statusLine(status: number): string {
  return `${status} ${STATUS_CODES[status] ?? ''}`;
}

export function plainAnswer(status: number, headers?: Record<string, string>): HttpAnswer {
  return { status, headers: { 'Content-Type': 'text/plain', ...headers }, body: `${statusLine(status)}\n` };
}

export async function answerRequest(
  options: TransportOptions,
  method: string,
  path: string,
): Promise<HttpAnswer> {
  if (method !== 'GET' && method !== 'HEAD') return plainAnswer(405, { Allow: 'GET, HEAD' });
  try {
    return checked((await options.get?.(path)) ?? plainAnswer(404));
  } catch (error) {
    options.failed(error);
    return plainAnswer(500);
  }
}

export function refusalOf(options: TransportOptions, peer: Peer): HttpAnswer | undefined {
  try {
    const refusal = options.refuse?.(peer);
    return refusal && checked(refusal);
  } catch (error) {
    options.failed(error);
    return plainAnswer(500);
  }
}

/** The two libraries spell one address differently, and bans and rate limits need one spelling. */
export function peerAt(address: string, forwardedFor: readonly string[]): Peer {
  const short = isIPv6(address) ? new SocketAddress({ address, family: 'ipv6' }).address : address;
  return {
    address: short.replace(/^::ffff:(?=\d+\.)/, ''),
    forwardedFor: forwardedFor.join(', ') || undefined,
  };
}

/** uWebSockets.js would write a line break in a header as it is. */
function checked(answer: HttpAnswer): HttpAnswer {
  for (const [name, value] of Object.entries(answer.headers ?? {})) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  return answer;
}
