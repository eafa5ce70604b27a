import { constants, deflateSync, inflateSync } from 'node:zlib';
import { Damaged } from '../errors.ts';

/** Compresses, and adds the checksum by which damage is found. */
export function seal(bytes: Uint8Array | string): Uint8Array {
  // Copied, as zlib's answer can be a small part of a large buffer.
  return new Uint8Array(deflateSync(bytes, { level: constants.Z_BEST_SPEED }));
}

export function unseal(bytes: Uint8Array, what: string): Buffer {
  try {
    return inflateSync(bytes, { chunkSize: 256 * 1024 });
  } catch {
    throw new Damaged(`${what} fails its checksum`);
  }
}

export function parseStored<Value>(json: string | Buffer, what: string): Value {
  try {
    return JSON.parse(json.toString());
  } catch {
    throw new Damaged(`${what} cannot be read`);
  }
}
