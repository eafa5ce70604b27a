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

export function unsealJson<Value>(bytes: Uint8Array, what: string): Value {
  return JSON.parse(unseal(bytes, what).toString());
}
