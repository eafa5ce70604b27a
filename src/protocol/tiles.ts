import { ByteReader } from './byte-reader.ts';
import { ByteWriter, VARINT_BYTES } from './byte-writer.ts';
import { BadFrame } from './verified-table.ts';

export const CHUNK_SIDE = 32;
export const CHUNK_TILES = CHUNK_SIDE * CHUNK_SIDE;

/** One layer of a chunk as runs of equal tiles. Each is a varint of twice the value, plus 1 if a varint count follows. */
export function packLayer(tiles: Uint32Array): Uint8Array {
  const writer = new ByteWriter();
  for (let start = 0, end = 0; start < CHUNK_TILES; start = end) {
    while (end < CHUNK_TILES && tiles[end] === tiles[start]) end++;
    const isRun = end - start > 1;
    writer.makeRoom(2 * VARINT_BYTES);
    writer.varint(2 * tiles[start] + Number(isRun));
    if (isRun) writer.varint(end - start);
  }
  return writer.bytes.slice(0, writer.at);
}

/** Reads layers that were packed one after another. */
export function unpackLayers(bytes: Uint8Array): Uint32Array[] {
  const reader = new ByteReader(bytes);
  const layers: Uint32Array[] = [];
  while (!reader.isAtEnd) {
    const tiles = new Uint32Array(CHUNK_TILES);
    for (let at = 0; at < CHUNK_TILES; ) {
      const word = reader.varint();
      const count = word % 2 === 1 ? reader.varint() : 1;
      if (at + count > CHUNK_TILES) throw new BadFrame('a run of tiles passes the end of its layer');
      tiles.fill(Math.floor(word / 2), at, at + count);
      at += count;
    }
    layers.push(tiles);
  }
  return layers;
}
