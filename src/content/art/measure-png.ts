import { crc32 } from 'node:zlib';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const HEADER_BYTES = 13;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Gives a PNG file's size in pixels, or what is wrong with it. Every chunk is checked, and none is decoded. */
export function measurePng(file: Uint8Array): Size | string {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return 'is not a PNG image';
  let size: Size | undefined;
  let hasPixels = false;
  for (let at = SIGNATURE.length; at + CHUNK_OVERHEAD <= bytes.length; ) {
    const length = bytes.readUInt32BE(at);
    const end = at + CHUNK_OVERHEAD + length;
    if (end > bytes.length) break;
    if (crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4)) return 'is damaged';
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IHDR' && length === HEADER_BYTES)
      size = { width: bytes.readUInt32BE(at + 8), height: bytes.readUInt32BE(at + 12) };
    hasPixels ||= type === 'IDAT';
    if (type === 'IEND') return hasPixels && size?.width && size.height ? size : 'has no pixels';
    at = end;
  }
  return 'is cut short';
}
