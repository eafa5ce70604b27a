import { gunzipSync, inflateSync } from 'node:zlib';
import { decompress } from 'fzstd';
import type { WrittenLayer } from './shapes.ts';

const LARGEST_ID = 0xffffffff;

/** The ids of a layer or a chunk, which must be exactly `count`. It throws an Error that says what is wrong. */
export function decodeTiles(
  data: string | readonly unknown[],
  { encoding, compression }: Pick<WrittenLayer, 'encoding' | 'compression'>,
  count: number,
): Uint32Array {
  const ids = new Uint32Array(count);
  let found = 0;
  const add = (id: unknown): void => {
    if (typeof id !== 'number' || !Number.isInteger(id) || id < 0 || id > LARGEST_ID) {
      throw new Error(`tile ${found + 1} is not a tile id`);
    }
    ids[found++] = id;
  };

  if (typeof data !== 'string') data.forEach(add);
  else if (encoding === 'base64') {
    const bytes = inflate(Buffer.from(data, 'base64'), compression, count * 4);
    if (bytes.length !== count * 4)
      throw new Error(`it has ${bytes.length} bytes of tiles, not ${count * 4}`);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (; found < count; found++) ids[found] = view.getUint32(found * 4, true);
  } else if (encoding === 'xml') {
    for (const [, gid] of data.matchAll(/<tile\b(?:\s+gid\s*=\s*["']([^"'<]*))?/g)) add(Number(gid ?? 0));
  } else eachNumber(data, add);

  if (found !== count) throw new Error(`it has ${found} tiles, not ${count}`);
  return ids;
}

/** Without splitting the text, which for the largest map would make sixteen million strings. */
function eachNumber(text: string, add: (id: number) => void): void {
  let value = -1;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    if (digit >= 0 && digit <= 9) {
      value = Math.max(value, 0) * 10 + digit;
      continue;
    }
    if (value >= 0) add(value);
    if (text[index] !== ',' && text[index] > ' ') add(Number.NaN);
    value = -1;
  }
  if (value >= 0) add(value);
}

/** Output stops at the size that the layer should have, however much the data claims to hold. */
function inflate(packed: Buffer, compression: WrittenLayer['compression'], bytes: number): Uint8Array {
  if (!compression) return packed;
  try {
    if (compression === 'zstd') return inflateZstd(packed, bytes);
    return (compression === 'gzip' ? gunzipSync : inflateSync)(packed, { maxOutputLength: bytes || 1 });
  } catch {
    throw new Error(`its ${compression} data is damaged, or is not ${bytes / 4} tiles long`);
  }
}

/** Left to itself, fzstd takes all the memory that a frame asks for. Given a buffer, it does not say how much it wrote. */
function inflateZstd(packed: Buffer, bytes: number): Uint8Array {
  if ((declaredSize(packed) ?? bytes) !== bytes) throw new Error('wrong size');
  return decompress(packed, new Uint8Array(bytes));
}

/** The content size in a Zstandard frame's header. Tiled always writes it, but a stream may not. */
function declaredSize(frame: Buffer): number | undefined {
  const isOneSegment = (frame[4] >> 5) & 1;
  const length = [isOneSegment, 2, 4, 6][frame[4] >> 6];
  const offset = 6 - isOneSegment + [0, 1, 2, 4][frame[4] & 3];
  return length === 0 ? undefined : frame.readUIntLE(offset, length) + (length === 2 ? 256 : 0);
}
