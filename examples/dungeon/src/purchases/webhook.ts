import { createHmac, timingSafeEqual } from 'node:crypto';
import { createServer, type Server as HttpServer, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Server } from 'tickwright';

const LARGEST_BODY_BYTES = 4096;

/** What the payment provider puts in the `x-signature` header. */
export function sign(secret: string, body: string | Buffer): string {
  return createHmac('sha256', secret).update(body).digest('hex');
}

function isSigned(secret: string, body: Buffer, signature: string): boolean {
  const [expected, given] = [Buffer.from(sign(secret, body)), Buffer.from(signature)];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** The payment's id is in the signed body, so a request that is sent again can only be a repeat. */
async function receive(game: Server, secret: string, request: IncomingMessage): Promise<[number, string]> {
  if (request.method !== 'POST') return [405, 'Use POST.'];
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY_BYTES))
    return [413, `Give a Content-Length of at most ${LARGEST_BODY_BYTES}.`];
  const body = await buffer(request);
  if (!isSigned(secret, body, String(request.headers['x-signature']))) return [401, 'Wrong signature.'];

  const { id, buyer, product } = JSON.parse(body.toString());
  // Asked first, since `submit` uses up the payment's id, and a parcel for nobody is lost.
  if (!(await game.hasAccount(buyer))) return [422, 'Nobody has that name.'];
  const answer = await game.submit('purchase', { buyer, product }, { key: id });
  if (answer.kind === 'refused') return [422, answer.text];
  return [200, answer.isRepeat ? 'Already granted.' : 'Granted.'];
}

/** It answers 200 only once the grant is saved. After any other answer, it is safe to try again. */
export function createWebhook(game: Server, secret: string): HttpServer {
  return createServer(async (request, response) => {
    const [status, text] = await receive(game, secret, request).catch((error) => [500, error.message]);
    response
      .writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
      .end(text);
  });
}
