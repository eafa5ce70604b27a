import { crc32, deflateSync } from 'node:zlib';

export const colours = {
  R: [255, 0, 0],
  G: [0, 255, 0],
  B: [0, 0, 255],
  Y: [255, 255, 0],
  W: [255, 255, 255],
  m: [255, 0, 255],
};

function chunk(type: string, data: Buffer) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** From rows of colour letters, each `zoom` pixels square. A dot is clear. */
export function png(rows: string[], zoom = 1) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(rows[0].length * zoom);
  header.writeUInt32BE(rows.length * zoom, 4);
  const zoomed = (items) => [...items].flatMap((item) => Array(zoom).fill(item));
  const pixel = (letter) => (letter === '.' ? [0, 0, 0, 0] : [...colours[letter], 255]);
  const pixels = zoomed(rows).flatMap((row) => [0, ...zoomed(row).flatMap(pixel)]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.from(pixels))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
