import { Builder } from 'flatbuffers';
import * as wire from './generated/wire.ts';
import { entries, type Hello } from './hello.ts';
import { type Request, verbsByCode } from './requests.ts';

const USUAL_BYTES = 64;
const codesByVerb = new Map([...verbsByCode].map(([code, verb]) => [verb, code]));

function write(type: wire.ClientBody, writeBody: (builder: Builder) => number): Uint8Array {
  const builder = new Builder(USUAL_BYTES);
  builder.finish(wire.ClientMessage.createClientMessage(builder, type, writeBody(builder)));
  return builder.asUint8Array();
}

function optionalText(builder: Builder, text: string | undefined): number {
  return text ? builder.createString(text) : 0;
}

export function writeHello({ version, entry, name, secret }: Partial<Hello>): Uint8Array {
  return write(wire.ClientBody.Hello, (builder) =>
    wire.Hello.createHello(
      builder,
      version ?? wire.Version.Current,
      entries.indexOf(entry ?? 'guest'),
      optionalText(builder, name),
      optionalText(builder, secret),
    ),
  );
}

export function writeRequest(request: Partial<Request>): Uint8Array {
  return write(wire.ClientBody.Request, (builder) => {
    const text = optionalText(builder, request.text);
    const name = optionalText(builder, request.name);
    const values = request.values ? wire.Request.createValuesVector(builder, request.values) : 0;

    wire.Request.startRequest(builder);
    if (request.thing) wire.Request.addThing(builder, BigInt(request.thing));
    if (request.other) wire.Request.addOther(builder, BigInt(request.other));
    if (request.amount !== undefined) wire.Request.addAmount(builder, request.amount);
    wire.Request.addId(builder, request.id ?? 0);
    wire.Request.addX(builder, request.x ?? 0);
    wire.Request.addY(builder, request.y ?? 0);
    wire.Request.addText(builder, text);
    wire.Request.addName(builder, name);
    wire.Request.addPage(builder, request.page ?? 0);
    wire.Request.addOption(builder, request.option ?? 0);
    wire.Request.addValues(builder, values);
    wire.Request.addVerb(builder, codesByVerb.get(request.verb ?? 'command') as wire.Verb);
    wire.Request.addRun(builder, request.run ?? false);
    return wire.Request.endRequest(builder);
  });
}

export function writeAck(receivedBytes: number): Uint8Array {
  return write(wire.ClientBody.Ack, (builder) => wire.Ack.createAck(builder, receivedBytes >>> 0));
}

export function writeResync(): Uint8Array {
  return write(wire.ClientBody.Resync, wire.Resync.createResync);
}
