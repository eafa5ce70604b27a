import { constants, deflateSync, inflateSync } from 'node:zlib';
import { Damaged } from '../errors.ts';

const MOST_BYTES = 2 ** 32 - 1;
const MOST_CHUNK_BYTES = 2 ** 18;
const GROWTH_BYTES = 2 ** 16;

/** Compresses, and adds the checksum by which damage is found. */
export function seal(bytes: Uint8Array | string): Uint8Array {
  // Copied, as zlib's answer can be a small part of a large buffer.
  return new Uint8Array(deflateSync(bytes, { level: constants.Z_BEST_SPEED }));
}

/** Seals texts as one, though together they may be too long for a string. */
export function sealTexts(texts: Iterable<string>): Uint8Array {
  // A resizable buffer grows in place, and gives its memory back without waiting to be collected.
  const buffer = new ArrayBuffer(0, { maxByteLength: MOST_BYTES });
  let [bytes, length] = [Buffer.alloc(0), 0];
  for (const text of texts) {
    // A character takes at most three bytes.
    const needed = length + text.length * 3;
    if (needed > bytes.length) {
      buffer.resize(needed + GROWTH_BYTES);
      bytes = Buffer.from(buffer, 0, buffer.byteLength);
    }
    length += bytes.write(text, length);
  }
  const sealed = seal(bytes.subarray(0, length));
  buffer.resize(0);
  return sealed;
}

export function unseal(bytes: Uint8Array, what: string): Buffer {
  try {
    // Each call allocates a whole chunk, and large ones for thousands of small characters force full collections.
    const chunkSize = Math.min(constants.Z_DEFAULT_CHUNK + bytes.length * 8, MOST_CHUNK_BYTES);
    return inflateSync(bytes, { chunkSize });
  } catch {
    throw new Damaged(`${what} fails its checksum`);
  }
}

export function unsealJson<Value>(bytes: Uint8Array, what: string): Value {
  return JSON.parse(unseal(bytes, what).toString());
}
