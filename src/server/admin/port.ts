import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { prettifyError, ZodError } from 'zod';
import { Failure } from '../../problems/failure.ts';
import { hashOf, newToken } from '../accounts/secrets.ts';
import type { HttpAnswer } from '../transport/transport.ts';

const LARGEST_BODY_BYTES = 16 * 1024;
const MOST_CONNECTIONS = 32;

/** A page that points its own name at loopback still sends that name. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** A route is given the request's JSON body and a signal that the caller has gone, and may throw a Failure. */
type Route = (body: unknown, signal: AbortSignal) => HttpAnswer | Promise<HttpAnswer>;

/** By method and path, such as `POST /kick`. */
export type Routes = Readonly<Record<string, Route>>;

/** Only the guarded routes need the token. */
export type AllRoutes = Readonly<Record<'open' | 'guarded', Routes>>;

export interface AdminPort {
  readonly port: number;
  readonly token: string;
  close(): void;
}

export function jsonAnswer(value: unknown, status = 200): HttpAnswer {
  return { status, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(value) };
}

/** Always on loopback, whatever the game listens on. The token keeps out the machine's other users, and web pages. */
export async function openAdminPort(
  port: number,
  routes: AllRoutes,
  failed: (error: unknown) => void,
): Promise<AdminPort> {
  const token = newToken();
  const server = createServer(async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const isTrusted = hashOf(request.headers.authorization ?? '') === hashOf(`Bearer ${token}`);
    const { status, headers, body } = await answer(request, isTrusted, routes, gone.signal).catch((error) => {
      if (error instanceof Failure) return jsonAnswer({ error: error.message }, 422);
      if (error instanceof ZodError) return jsonAnswer({ error: prettifyError(error) }, 400);
      failed(error);
      return jsonAnswer({ error: 'The server failed. Its log says why.' }, 500);
    });
    response.writeHead(status, headers).end(body);
  });
  server.maxConnections = MOST_CONNECTIONS;
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch {
    throw new Failure(`Cannot listen on the admin port ${port}: it is in use or reserved.`);
  }
  server.on('error', failed);
  return {
    port: (server.address() as AddressInfo).port,
    token,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(
  request: IncomingMessage,
  isTrusted: boolean,
  { open, guarded }: AllRoutes,
  signal: AbortSignal,
): Promise<HttpAnswer> {
  const asked = `${request.method} ${request.url?.split('?')[0]}`;
  if (!isTrusted && !(open[asked] && LOOPBACK_HOST.test(request.headers.host ?? '')))
    return jsonAnswer({ error: 'The admin token is wrong.' }, 401);
  const route = open[asked] ?? guarded[asked];
  if (!route) return jsonAnswer({ error: 'There is no such admin request.' }, 404);
  if (request.method === 'GET') return route(undefined, signal);
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY_BYTES))
    return jsonAnswer({ error: `The body needs a Content-Length of at most ${LARGEST_BODY_BYTES}.` }, 413);
  // The parser's own message would quote the body, which may hold a password.
  const body = await json(request).catch(() => undefined);
  return body === undefined ? jsonAnswer({ error: 'The body is not JSON.' }, 400) : route(body, signal);
}
