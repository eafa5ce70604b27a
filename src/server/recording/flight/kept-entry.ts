import { constants, deflate } from 'node:zlib';
import { type Entry, encodeEntry } from '../entries.ts';

/** Compressing less than this saves less memory than it is worth. */
const LEAST_SEALED_BYTES = 4096;

type Sealable = Extract<Entry, { kind: 'file' | 'patch' | 'runtime' }>;

/** An entry that waits in memory for a dump. Its bytes are compressed off the tick's thread, if that comes first. */
export class KeptEntry {
  constructor(
    private entry: Sealable,
    private bytes: Uint8Array,
  ) {
    if (entry.isSealed || bytes.length < LEAST_SEALED_BYTES) return;
    // In one chunk, so that the tick's thread is called back only once.
    deflate(bytes, { level: constants.Z_BEST_SPEED, chunkSize: bytes.length }, (error, sealed) => {
      if (error) return;
      this.entry = { ...entry, isSealed: true };
      // Copied, as zlib's answer is a small part of a large buffer.
      this.bytes = new Uint8Array(sealed);
    });
  }

  frame(): Buffer {
    return encodeEntry(this.entry, this.bytes);
  }
}
