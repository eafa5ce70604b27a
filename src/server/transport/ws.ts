import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';
import { peerAt } from '../sessions/addresses.ts';
import { answerRequest, decideHandshake, plainAnswer, statusLine } from './http.ts';
import type { Listener } from './listener.ts';
import { LINGER_SECONDS, type Link, LinkedSocket, payloadCutOff, SILENCE_SECONDS } from './socket.ts';
import {
  type HttpAnswer,
  type Peer,
  PLAY_PATH,
  type Refusal,
  type Socket,
  type TransportOptions,
  WORLD_HEADER,
} from './transport.ts';

/** As long as uWebSockets.js waits for a request. */
const REQUEST_MS = 10_000;
const PONG_BYTES = 64 * 1024;
/** As for uWebSockets.js. */
const DEFLATE = {
  threshold: 0,
  serverMaxWindowBits: 12,
  clientNoContextTakeover: true,
  zlibDeflateOptions: { memLevel: 5 },
};

export async function listenWithWs(
  options: TransportOptions,
  openSockets: Set<Socket>,
): Promise<Listener | undefined> {
  const server = createHttpServer(options);
  const connections = new Set<Duplex>();
  server.on('connection', (connection) => {
    connections.add(connection);
    connection.on('close', () => connections.delete(connection));
  });
  server.on('request', (request, response) => serve(options, request, response));

  const webSockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    perMessageDeflate: options.compress ? DEFLATE : false,
    maxPayload: payloadCutOff(options),
    closeTimeout: LINGER_SECONDS * 1000,
  } as ServerOptions);
  server.on('upgrade', (request, stream, head) => {
    const peer = peerAt(request.socket.remoteAddress ?? '', request.headersDistinct['x-forwarded-for'] ?? []);
    const { origin, host } = request.headers;
    const world = request.headersDistinct[WORLD_HEADER]?.[0];
    const decided = (refusal: Refusal): void => {
      if (refusal) refuse(stream, refusal);
      else
        webSockets.handleUpgrade(request, stream, head, (opened) =>
          adopt(opened, stream, peer, options, openSockets),
        );
    };
    if (pathOf(request) === PLAY_PATH) decideHandshake(options, { peer, origin, host, world }, decided);
    else decided(plainAnswer(404));
  });

  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch {
    return undefined;
  }
  server.on('error', (error) => options.failed(error));
  return {
    name: 'ws',
    port: (server.address() as AddressInfo).port,
    stopAccepting: () => server.close(),
    destroy() {
      for (const connection of connections) connection.destroy();
    },
  };
}

function createHttpServer({ tls }: TransportOptions): Server {
  const timeouts = { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, handshakeTimeout: REQUEST_MS };
  const server = tls
    ? createSecureServer({ ...timeouts, cert: readFileSync(tls.cert), key: readFileSync(tls.key) })
    : createServer(timeouts);
  return server.setTimeout(REQUEST_MS);
}

function pathOf(request: IncomingMessage): string {
  return (request.url ?? '').split('?')[0];
}

async function serve(
  options: TransportOptions,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const answer = await answerRequest(options, request.method ?? '', pathOf(request));
  response.writeHead(answer.status, headersOf(answer)).end(answer.body);
}

function headersOf(answer: HttpAnswer): Record<string, string | number> {
  return { ...answer.headers, 'Content-Length': Buffer.byteLength(answer.body) };
}

function refuse(stream: Duplex, answer: HttpAnswer): void {
  const headers = Object.entries(headersOf(answer)).map(([name, value]) => `${name}: ${value}\r\n`);
  stream.on('error', () => stream.destroy());
  stream.write(`HTTP/1.1 ${statusLine(answer.status)}\r\nConnection: close\r\n${headers.join('')}\r\n`);
  stream.end(answer.body, () => stream.destroy());
}

function adopt(
  webSocket: WebSocket,
  stream: Duplex,
  peer: Peer,
  options: TransportOptions,
  openSockets: Set<Socket>,
): void {
  const socket = new LinkedSocket(new WsLink(webSocket, stream), peer, options, openSockets);

  let wasHeard = true;
  const heartbeat = setInterval(
    () => {
      if (wasHeard) webSocket.ping();
      else webSocket.terminate();
      wasHeard = false;
    },
    (SILENCE_SECONDS * 1000) / 2,
  ).unref();
  stream.on('data', () => {
    wasHeard = true;
  });

  webSocket.on('message', (bytes, isBinary) => socket.receive(bytes as Buffer, isBinary));
  // Answering every ping would let a client that never reads pile up pongs without limit.
  webSocket.on('ping', (bytes) => {
    if (webSocket.bufferedAmount < Math.min(options.limits.unsentBytes, PONG_BYTES)) webSocket.pong(bytes);
  });
  // After a bad frame the library is already closing the socket.
  webSocket.on('error', () => socket.unlink());
  webSocket.on('close', () => {
    clearInterval(heartbeat);
    socket.unlink();
  });
  socket.announce();
}

class WsLink implements Link {
  private readonly webSocket: WebSocket;
  private readonly stream: Duplex;

  constructor(webSocket: WebSocket, stream: Duplex) {
    this.webSocket = webSocket;
    this.stream = stream;
  }

  unsentBytes(): number {
    return this.webSocket.bufferedAmount;
  }

  send(bytes: Uint8Array): boolean {
    if (this.webSocket.readyState !== WebSocket.OPEN) return false;
    // A copy, because the stream keeps what it cannot write at once.
    this.webSocket.send(Buffer.from(bytes));
    return true;
  }

  cork(write: () => void): void {
    this.stream.cork();
    try {
      write();
    } finally {
      this.stream.uncork();
    }
  }

  close(code: number, reason: string): void {
    this.webSocket.close(code, reason);
  }

  terminate(): void {
    this.webSocket.terminate();
  }
}
