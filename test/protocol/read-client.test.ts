import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as wire from '../../src/protocol/generated/wire.ts';
import { entries } from '../../src/protocol/hello.ts';
import { fieldTypes, uses } from '../../src/protocol/layouts.ts';
import { readClientMessage } from '../../src/protocol/read-client.ts';
import { blankRequest, verbsByCode } from '../../src/protocol/requests.ts';
import { writeAck, writeHello, writeRequest, writeResync } from '../../src/protocol/write-client.ts';

const uint = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const text = fc.string({ unit: 'binary' });
const anyRequest = fc.record(
  {
    id: uint,
    verb: fc.constantFrom(...verbsByCode.values()),
    thing: fc.maxSafeNat(),
    other: fc.maxSafeNat(),
    amount: fc.double(),
    x: fc.integer(),
    y: fc.integer(),
    run: fc.boolean(),
    text,
    name: text,
    page: uint,
    option: uint,
    values: fc.uint8Array(),
  },
  { requiredKeys: [] },
);

test('a request is read as it was written', () => {
  fc.assert(
    fc.property(anyRequest, (request) => {
      expect(readClientMessage(writeRequest(request))).toEqual({
        kind: 'request',
        request: { ...blankRequest, ...request },
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an amount of zero is not taken for "all"', () => {
  expect(readClientMessage(writeRequest({ amount: 0 }))).toMatchObject({ request: { amount: 0 } });
});

test('hellos, acks and resyncs are read as they were written', () => {
  const hello = { entry: 'register', name: 'Åsa', secret: 'open sesame' } as const;
  expect(readClientMessage(writeHello(hello))).toEqual({ kind: 'hello', version: 2, ...hello });
  expect(readClientMessage(writeAck(2 ** 32 + 5))).toEqual({ kind: 'ack', receivedBytes: 5 });
  expect(readClientMessage(writeResync())).toEqual({ kind: 'resync' });
});

test('a request outlives the buffer that it came in', () => {
  const buffer = Buffer.from(writeRequest({ values: Uint8Array.of(1, 2, 3) }));
  const message = readClientMessage(buffer);
  buffer.fill(0);
  expect(message).toMatchObject({ request: { values: Uint8Array.of(1, 2, 3) } });
});

test('a frame cut short anywhere is refused', () => {
  const frame = writeRequest({ id: 1, verb: 'say', text: 'hello, all!' });
  for (let length = 0; length < frame.length; length++) {
    expect(readClientMessage(frame.subarray(0, length)).kind).toBe('bad');
  }
});

test.each([
  ['values', { values: Buffer.from('MARK') }],
  ['text', { text: 'MARK' }],
])('a frame whose %s claims 2^31-1 elements is refused', (_, request) => {
  const frame = Buffer.from(writeRequest(request));
  for (const claim of [2 ** 31 - 1, 2 ** 32 - 1]) {
    frame.writeUInt32LE(claim, frame.indexOf('MARK') - 4);
    expect(readClientMessage(frame)).toEqual({ kind: 'bad', why: 'a vector lies outside the message' });
  }
});

test('text that is not UTF-8, and ids that cannot be ours, are refused', () => {
  const frame = Buffer.from(writeRequest({ text: 'MARK' }));
  frame[frame.indexOf('MARK')] = 0xff;
  expect(readClientMessage(frame)).toEqual({ kind: 'bad', why: 'a string is not UTF-8' });
  expect(readClientMessage(writeRequest({ thing: 2 ** 53 }))).toEqual({
    kind: 'bad',
    why: 'an id is 2^53 or more',
  });
});

test('random and damaged frames never throw, and never read what lies around them', () => {
  const damaged = fc
    .tuple(anyRequest, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 }))
    .map(([request, edits]) =>
      edits.reduce((frame, [at, byte]) => frame.with(at % frame.length, byte), writeRequest(request)),
    );
  const among = (frame, filler) =>
    Buffer.concat([Buffer.alloc(9, filler), frame, Buffer.alloc(64, filler)]).subarray(9, -64);
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 64 }), damaged), (frame) => {
      expect(readClientMessage(among(frame, 0))).toEqual(readClientMessage(among(frame, 1)));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test.each([
  ['Verb', [...verbsByCode]],
  ['Entry', [...entries.entries()]],
  ['FieldType', [...fieldTypes.entries()]],
  ['Use', [...uses.entries()]],
])('our words for %s have the numbers of the schema', (name, words) => {
  const declared = Object.entries(Reflect.get(wire, name)).filter(([, code]) => typeof code === 'number');
  expect(words.map(([code, word]) => [code, word.toLowerCase()])).toEqual(
    declared.map(([word, code]) => [code, word.toLowerCase()]),
  );
});
