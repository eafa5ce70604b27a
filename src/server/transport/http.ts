import { STATUS_CODES, validateHeaderName, validateHeaderValue } from 'node:http';
import { isForeignPage } from './origins.ts';
import type { Handshake, HttpAnswer, Refusal, TransportOptions } from './transport.ts';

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
  options: Pick<TransportOptions, 'get' | 'failed'>,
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

/** `decided` runs at once unless `refuse` gives a promise, so that no other socket opens between the two. */
export function decideHandshake(
  options: TransportOptions,
  handshake: Handshake,
  decided: (refusal: Refusal) => void,
): void {
  const fail = (error: unknown): HttpAnswer => {
    options.failed(error);
    return plainAnswer(500);
  };
  const check = (refusal: Refusal): Refusal => refusal && checked(refusal);
  let outcome: Refusal | Promise<Refusal>;
  try {
    outcome = refusalByHeaders(options, handshake) ?? options.refuse?.(handshake.peer);
    outcome = outcome instanceof Promise ? outcome.then(check).catch(fail) : check(outcome);
  } catch (error) {
    outcome = fail(error);
  }
  if (outcome instanceof Promise) outcome.then(decided).catch(fail);
  else decided(outcome);
}

function refusalByHeaders(options: TransportOptions, handshake: Handshake): Refusal {
  if (isForeignPage(options, handshake)) return { ...plainAnswer(403), body: FOREIGN_PAGE };
  // A proxy may still have the address that another world had before they were both started again.
  if (options.world && handshake.world && handshake.world !== encodeURIComponent(options.world))
    return {
      ...plainAnswer(421),
      body: `This is the world ${options.world}, and the proxy asked for another.\n`,
    };
  return undefined;
}

/** uWebSockets.js would write a line break in a header as it is. */
function checked(answer: HttpAnswer): HttpAnswer {
  for (const [name, value] of Object.entries(answer.headers ?? {})) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  return answer;
}
