import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { prettifyError, ZodError } from 'zod';
import { Failure } from '../../problems/failure.ts';
import { hashOf, newToken } from '../accounts/secrets.ts';
import type { HttpAnswer } from '../transport/transport.ts';
import { hasForeignOrigin, ISOLATING_HEADERS, isFromOtherPage, isToLoopback } from './origin.ts';
import { ConsoleAccess, KEY_LIFE_MINUTES } from './web-console/console-access.ts';
import { ConsoleFiles } from './web-console/console-files.ts';

const LARGEST_BODY_BYTES = 16 * 1024;
const MOST_CONNECTIONS = 32;

/** A browser's own folder, and a path in it. The guarded routes are under `api`. */
const CONSOLE_PATH = /^(\/console\/[\w-]+)(\/api)?(\/.*)$/;
const NOT_LET_IN = `This address is not valid now. Run "tickwright admin console", and open the one that it prints within ${KEY_LIFE_MINUTES} minutes.`;

/**
 * A route is given a POST's JSON body, or a GET's query as an object of strings, and a signal that the caller has
 * gone. It may throw a Failure.
 */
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
  const router = new Router(token, routes);
  const server = createServer(async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const { status, headers, body } = await router.answer(request, gone.signal).catch((error) => {
      if (error instanceof Failure) return jsonAnswer({ error: error.message }, 422);
      if (error instanceof ZodError) return jsonAnswer({ error: prettifyError(error) }, 400);
      failed(error);
      return jsonAnswer({ error: 'The server failed. Its log says why.' }, 500);
    });
    response.writeHead(status, { ...ISOLATING_HEADERS, ...headers }).end(body);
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

class Router {
  private readonly access: ConsoleAccess;
  private readonly files = new ConsoleFiles();
  private readonly all: Routes;

  constructor(
    private readonly token: string,
    private readonly routes: AllRoutes,
  ) {
    this.access = new ConsoleAccess(token);
    this.all = { ...routes.open, ...routes.guarded };
  }

  async answer(request: IncomingMessage, signal: AbortSignal): Promise<HttpAnswer> {
    const { method, headers, url = '' } = request;
    if (hasForeignOrigin(headers)) return jsonAnswer({ error: 'Another page may not ask this.' }, 403);
    const [path] = url.split('?');
    const query = new URLSearchParams(url.slice(path.length));
    const [, folder, api, inside] = CONSOLE_PATH.exec(path) ?? [];
    if (folder) {
      const isLetIn = !isFromOtherPage(headers) && this.access.hasCookie(`${folder}/`, headers.cookie);
      const hasKey = !api && inside === '/' && this.access.isKey(`${folder}/`, query.get('key') ?? '');
      if (!isToLoopback(headers) || !(isLetIn || hasKey)) return jsonAnswer({ error: NOT_LET_IN }, 401);
      return api ? run(this.all[`${method} ${inside}`], request, query, signal) : this.file(folder, inside);
    }
    const asked = `${method} ${path}`;
    const hasToken = hashOf(headers.authorization ?? '') === hashOf(`Bearer ${this.token}`);
    if (!hasToken && !(this.routes.open[asked] && isToLoopback(headers)))
      return jsonAnswer({ error: 'The admin token is wrong.' }, 401);
    if (asked === 'POST /console') return jsonAnswer({ path: this.access.newAddress() });
    return run(this.all[asked], request, query, signal);
  }

  private file(folder: string, path: string): HttpAnswer {
    const found = this.files.get(path);
    if (!found) return jsonAnswer({ error: 'The console has no such file.' }, 404);
    return { ...found, headers: { ...found.headers, 'Set-Cookie': this.access.setCookie(`${folder}/`) } };
  }
}

async function run(
  route: Route | undefined,
  request: IncomingMessage,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<HttpAnswer> {
  if (!route) return jsonAnswer({ error: 'There is no such admin request.' }, 404);
  if (request.method === 'GET') return route(Object.fromEntries(query), signal);
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY_BYTES))
    return jsonAnswer({ error: `The body needs a Content-Length of at most ${LARGEST_BODY_BYTES}.` }, 413);
  // The parser's own message would quote the body, which may hold a password.
  const body = await json(request).catch(() => undefined);
  return body === undefined ? jsonAnswer({ error: 'The body is not JSON.' }, 400) : route(body, signal);
}
