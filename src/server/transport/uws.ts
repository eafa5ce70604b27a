import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type * as Uws from 'uws-pack';
import { peerAt } from '../sessions/addresses.ts';
import { answerRequest, decideHandshake, statusLine } from './http.ts';
import type { Listener } from './listener.ts';
import type { UwsLibrary } from './load-uws.ts';
import { type Link, LinkedSocket, payloadCutOff, SILENCE_SECONDS } from './socket.ts';
import {
  type HttpAnswer,
  type Peer,
  PLAY_PATH,
  type Socket,
  type TransportOptions,
  WORLD_HEADER,
} from './transport.ts';

interface Attached {
  peer: Peer;
  socket?: LinkedSocket;
}

/** The library prints this on standard error for each upgrade that had to wait for `refuse`. */
export const UNCORKED_WARNING =
  'Warning: uWS.HttpResponse writes must be made from within a corked callback.';

/** Without it, two servers silently share a port. */
const EXCLUSIVE_PORT = 1;
const SHARED_PORT = 0;
const SENT = 1;
const DROPPED = 2;
const HANDSHAKE_HEADERS = [
  'origin',
  'host',
  WORLD_HEADER,
  'sec-websocket-key',
  'sec-websocket-protocol',
  'sec-websocket-extensions',
];

/** The declarations leave out the form that takes both a host and options. */
type Listen = (
  host: string,
  port: number,
  options: number,
  done: (bound: Uws.us_listen_socket | false) => void,
) => void;

/** The declarations have these as types, and not as values. */
type Compressors = Readonly<Record<'DEDICATED_COMPRESSOR_32KB', Uws.CompressOptions>>;

export async function listenWithUws(
  { name, api }: UwsLibrary,
  options: TransportOptions,
  openSockets: Set<Socket>,
): Promise<Listener | undefined> {
  const { tls } = options;
  const app = tls ? api.SSLApp({ cert_file_name: tls.cert, key_file_name: tls.key }) : api.App();
  // It is named for its memory. Its window is 4 KiB.
  const compression = options.compress ? (api as unknown as Compressors).DEDICATED_COMPRESSOR_32KB : 0;
  app.ws(PLAY_PATH, { ...behaviour(options, openSockets), compression });
  app.any('/*', (response, request) => serve(options, response, request));

  const sharing = options.sharesPort ? SHARED_PORT : EXCLUSIVE_PORT;
  const bind = (port: number): Promise<Uws.us_listen_socket | false> =>
    new Promise((resolve) => (app.listen as unknown as Listen)(options.host, port, sharing, resolve));
  // The library leaves SO_REUSEADDR off a port that it picks, which would bar a restart there for a minute.
  let bound = await bind(options.port || (await freePort(options.host)));
  if (!bound && options.port === 0) bound = await bind(0);
  if (!bound) return undefined;
  return {
    name,
    port: api.us_socket_local_port(bound),
    stopAccepting: () => api.us_listen_socket_close(bound),
    destroy: () => app.close(),
  };
}

/** The port that is asked for, or any if that is 0. It gives 0 if there is none to be had. */
export async function freePort(host: string, port = 0): Promise<number> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
    return (probe.address() as AddressInfo).port;
  } catch {
    return 0;
  } finally {
    probe.close();
  }
}

function behaviour(options: TransportOptions, openSockets: Set<Socket>): Uws.WebSocketBehavior<Attached> {
  return {
    maxPayloadLength: payloadCutOff(options),
    // Past our own limit, because at this one the library drops even a close frame.
    maxBackpressure: Math.min(options.limits.unsentBytes * 2, 2 ** 31 - 1),
    idleTimeout: SILENCE_SECONDS,
    sendPingsAutomatically: true,
    upgrade: (response, request, context) => upgrade(options, response, request, context),
    open(webSocket) {
      const attached = webSocket.getUserData();
      const link = new UwsLink(webSocket, options.compress === true);
      attached.socket = new LinkedSocket(link, attached.peer, options, openSockets);
      attached.socket.announce();
    },
    message: (webSocket, bytes, isBinary) =>
      webSocket.getUserData().socket?.receive(new Uint8Array(bytes), isBinary),
    close: (webSocket) => void webSocket.getUserData().socket?.unlink(),
  };
}

function upgrade(
  options: TransportOptions,
  response: Uws.HttpResponse,
  request: Uws.HttpRequest,
  context: Uws.us_socket_context_t,
): void {
  // `getHeader` gives only the first of a repeated header, which is the one that a client can forge.
  const forwardedFor: string[] = [];
  request.forEach((name, value) => {
    if (name === 'x-forwarded-for') forwardedFor.push(value);
  });
  const peer = peerAt(Buffer.from(response.getRemoteAddressAsText()).toString(), forwardedFor);

  // The request cannot be read once this function has returned.
  const [origin, host, world, key, protocol, extensions] = HANDSHAKE_HEADERS.map((name) =>
    request.getHeader(name),
  );
  let isAborted = false;
  response.onAborted(() => {
    isAborted = true;
  });
  decideHandshake(options, { peer, origin, host, world }, (refusal) => {
    if (isAborted) return;
    if (refusal) response.cork(() => writeHead(response, refusal).end(refusal.body, true));
    // Not corked, whatever `UNCORKED_WARNING` says. After a late upgrade `cork` reads freed memory, and now and then
    // closes the new socket: https://github.com/uNetworking/uWebSockets/pull/1929
    else response.upgrade<Attached>({ peer }, key, protocol, extensions, context);
  });
}

async function serve(
  options: TransportOptions,
  response: Uws.HttpResponse,
  request: Uws.HttpRequest,
): Promise<void> {
  let isAborted = false;
  response.onAborted(() => {
    isAborted = true;
  });
  const method = request.getCaseSensitiveMethod();
  const answer = await answerRequest(options, method, request.getUrl());
  if (isAborted) return;

  response.cork(() => {
    writeHead(response, answer);
    if (method === 'HEAD') response.endWithoutBody(Buffer.byteLength(answer.body));
    else writeBody(response, typeof answer.body === 'string' ? Buffer.from(answer.body) : answer.body);
  });
}

/** `end` would keep a copy of all that the client has not read, such as a large tileset, for each request. */
function writeBody(response: Uws.HttpResponse, body: Uint8Array): void {
  const writeFrom = (offset: number): boolean => response.tryEnd(body.subarray(offset), body.length)[0];
  if (!writeFrom(0)) response.onWritable(writeFrom);
}

function writeHead(response: Uws.HttpResponse, answer: HttpAnswer): Uws.HttpResponse {
  response.writeStatus(statusLine(answer.status));
  for (const [name, value] of Object.entries(answer.headers ?? {})) response.writeHeader(name, value);
  return response;
}

class UwsLink implements Link {
  /** Asking the library before every send would be a second native call, whose answer is nearly always 0. */
  private mayHaveUnsent = false;

  constructor(
    private readonly webSocket: Uws.WebSocket<Attached>,
    private readonly compress: boolean,
  ) {}

  unsentBytes(): number {
    const bytes = this.mayHaveUnsent ? this.webSocket.getBufferedAmount() : 0;
    this.mayHaveUnsent = bytes > 0;
    return bytes;
  }

  send(bytes: Uint8Array): boolean {
    const status = this.webSocket.send(bytes, true, this.compress);
    if (status !== SENT) this.mayHaveUnsent = true;
    return status !== DROPPED;
  }

  cork(write: () => void): void {
    this.webSocket.cork(write);
    // A corked send is called sent before it is written.
    this.mayHaveUnsent = true;
  }

  close(code: number, reason: string): void {
    this.webSocket.end(code, reason);
  }

  terminate(): void {
    this.webSocket.close();
  }
}
