import { STATUS_CODES, validateHeaderName, validateHeaderValue } from 'node:http';
import { isForeignPage } from './origins.ts';
import type { Handshake, HttpAnswer, TransportOptions } from './transport.ts';

const FOREIGN_PAGE = `This server is for pages on this machine only.
To open it to another site, give that site as --public-url, or put the server behind --proxy.
`;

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

export function refusalOf(options: TransportOptions, handshake: Handshake): HttpAnswer | undefined {
  if (isForeignPage(options, handshake)) return { ...plainAnswer(403), body: FOREIGN_PAGE };
  try {
    const refusal = options.refuse?.(handshake.peer);
    return refusal && checked(refusal);
  } catch (error) {
    options.failed(error);
    return plainAnswer(500);
  }
}

/** uWebSockets.js would write a line break in a header as it is. */
function checked(answer: HttpAnswer): HttpAnswer {
  for (const [name, value] of Object.entries(answer.headers ?? {})) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  return answer;
}
