import { ClientBody } from './generated/wire/client-body.ts';
import { entries, type Hello } from './hello.ts';
import { type Request, verbsByCode } from './requests.ts';
import { BadFrame, VerifiedTable } from './verified-table.ts';

export type ClientMessage =
  | ({ readonly kind: 'hello' } & Hello)
  | { readonly kind: 'request'; readonly request: Request }
  | { readonly kind: 'ack'; readonly receivedBytes: number }
  | { readonly kind: 'resync' }
  | { readonly kind: 'bad'; readonly why: string };

/** Safe on any bytes: time and memory grow only with their real length, and the result shares none of them. */
export function readClientMessage(bytes: Uint8Array): ClientMessage {
  try {
    const message = VerifiedTable.root(bytes);
    return readBody(message.uint8(0), message.table(1));
  } catch (error) {
    if (error instanceof BadFrame) return { kind: 'bad', why: error.message };
    throw error;
  }
}

function readBody(type: ClientBody, body: VerifiedTable): ClientMessage {
  switch (type) {
    case ClientBody.Request:
      return { kind: 'request', request: readRequest(body) };
    case ClientBody.Ack:
      return { kind: 'ack', receivedBytes: body.uint32(0) };
    case ClientBody.Resync:
      return { kind: 'resync' };
    case ClientBody.Hello:
      return { kind: 'hello', ...readHello(body) };
    default:
      throw new BadFrame(`there is no kind of message numbered ${type}`);
  }
}

function readHello(hello: VerifiedTable): Hello {
  const entry = entries.at(hello.uint8(1));
  if (!entry) throw new BadFrame(`there is no entry numbered ${hello.uint8(1)}`);
  return { version: hello.uint16(0), entry, name: hello.text(2), secret: hello.text(3) };
}

function readRequest(request: VerifiedTable): Request {
  const verb = verbsByCode.get(request.uint8(1));
  if (!verb) throw new BadFrame(`there is no verb numbered ${request.uint8(1)}`);
  return {
    id: request.uint32(0),
    verb,
    thing: request.id(2),
    other: request.id(3),
    amount: request.optionalDouble(4),
    x: request.int32(5),
    y: request.int32(6),
    run: request.uint8(7) !== 0,
    text: request.text(8),
    name: request.text(9),
    page: request.uint32(10),
    option: request.uint32(11),
    values: request.copyOfBytes(12),
  };
}
