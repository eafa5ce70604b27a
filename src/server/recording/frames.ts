// A recording is MAGIC, a u32 format, and then frames. All numbers are little-endian.
//   u32 length of the JSON | u32 length of the bytes | u32 CRC of both | u32 CRC of these twelve bytes | JSON | bytes
// The header has a CRC of its own, so that a damaged length is not mistaken for a file that a crash cut short.
import { crc32 } from 'node:zlib';
import { Failure } from '../../problems/failure.ts';

const MAGIC = Buffer.from('Tickwright recording\0');
/** Format 2 added kinds of entry and input, so a recording in format 1 is read as it is. */
const FORMAT = 2;
const HEADER_BYTES = 16;
const LARGEST_JSON_BYTES = 64 * 2 ** 20;
const NO_BYTES = new Uint8Array();

export const PREAMBLE = Buffer.concat([MAGIC, Buffer.of(FORMAT, 0, 0, 0)]);

/** A recording's bytes, which are never all in memory. */
export interface ByteSource {
  readonly name: string;
  readonly size: number;
  read(position: number, length: number): Buffer;
}

export interface Frame {
  readonly position: number;
  readonly json: Buffer;
  readonly bytes: Buffer;
}

export function sourceOfBytes(name: string, bytes: Buffer): ByteSource {
  return {
    name,
    size: bytes.length,
    read: (position, length) => bytes.subarray(position, position + length),
  };
}

export function damage({ name }: ByteSource, position: number, what: string): Failure {
  return new Failure(`${name} is damaged at byte ${position}: ${what}.`);
}

export function frameOf(text: string, bytes: Uint8Array = NO_BYTES): Buffer {
  const json = Buffer.from(text);
  if (json.length > LARGEST_JSON_BYTES)
    throw new Failure(`An entry of a recording is limited to ${LARGEST_JSON_BYTES} bytes.`);
  const frame = Buffer.concat([Buffer.alloc(HEADER_BYTES), json, bytes]);
  frame.writeUInt32LE(json.length, 0);
  frame.writeUInt32LE(bytes.length, 4);
  frame.writeUInt32LE(crc32(frame.subarray(HEADER_BYTES)), 8);
  frame.writeUInt32LE(crc32(frame.subarray(0, 12)), 12);
  return frame;
}

/** Up to the last whole one. */
export function* framesIn(source: ByteSource): Generator<Frame> {
  formatOf(source);
  for (let position = PREAMBLE.length; position + HEADER_BYTES <= source.size; ) {
    const header = source.read(position, HEADER_BYTES);
    const [jsonLength, bytesLength] = [header.readUInt32LE(0), header.readUInt32LE(4)];
    const end = position + HEADER_BYTES + jsonLength + bytesLength;
    if (crc32(header.subarray(0, 12)) !== header.readUInt32LE(12)) {
      if (isBlankFrom(source, position + HEADER_BYTES - 1)) return;
      throw damage(source, position, 'a header fails its checksum');
    }
    if (jsonLength > LARGEST_JSON_BYTES)
      throw damage(source, position, `an entry is over the limit of ${LARGEST_JSON_BYTES} bytes`);
    if (end > source.size) return;
    const body = source.read(position + HEADER_BYTES, jsonLength + bytesLength);
    if (crc32(body) !== header.readUInt32LE(8)) {
      if (isBlankFrom(source, end - 1)) return;
      throw damage(source, position, 'an entry fails its checksum');
    }
    yield { position, json: body.subarray(0, jsonLength), bytes: body.subarray(jsonLength) };
    position = end;
  }
}

/** Refuses a file that this build cannot read. */
export function formatOf(source: ByteSource): number {
  if (source.size < PREAMBLE.length || !source.read(0, MAGIC.length).equals(MAGIC))
    throw new Failure(`${source.name} is not a recording. "tickwright serve --record FILE" makes one.`);
  const format = source.read(MAGIC.length, 4).readUInt32LE();
  if (format >= 1 && format <= FORMAT) return format;
  const advice = format > FORMAT ? 'Use the newer Tickwright that made it.' : 'It is damaged.';
  throw new Failure(
    `${source.name} is in format ${format}, and this build reads format ${FORMAT}. ${advice}`,
  );
}

/** After a power cut, a file may end in zeros that were never written. */
function isBlankFrom(source: ByteSource, start: number): boolean {
  const zeros = Buffer.alloc(2 ** 16);
  for (let position = start; position < source.size; position += zeros.length) {
    const length = Math.min(zeros.length, source.size - position);
    if (!source.read(position, length).equals(zeros.subarray(0, length))) return false;
  }
  return true;
}
