import type { TileMap } from '../../content/content.ts';
import { ServerBody } from '../../protocol/generated/wire.ts';
import { CHUNK_SIDE, CHUNK_TILES, packLayer } from '../../protocol/tiles.ts';
import type { FlatWriter } from './flat-writer.ts';

const OVERHEAD_BYTES = 1024;

/** A piece of a map, cut out once and kept until one of its tiles changes. */
export interface Chunk {
  readonly place: string;
  readonly x: number;
  readonly y: number;
  /** A bit a tile. Undefined when nothing is blocked. */
  readonly blocked: Uint8Array | undefined;
  /** Packed. Undefined for a layer that has nothing here. */
  readonly layers: readonly (Uint8Array | undefined)[];
}

function cutLayer(
  { width, height }: TileMap,
  layer: Uint8Array | Uint32Array,
  x: number,
  y: number,
  keepsBlank = false,
): Uint32Array | undefined {
  const tiles = new Uint32Array(CHUNK_TILES);
  for (let row = 0; row < Math.min(CHUNK_SIDE, height - y); row++) {
    const start = (y + row) * width + x;
    tiles.set(layer.subarray(start, start + Math.min(CHUNK_SIDE, width - x)), row * CHUNK_SIDE);
  }
  return keepsBlank || tiles.some((tile) => tile !== 0) ? tiles : undefined;
}

function packBits(tiles: Uint32Array): Uint8Array {
  const bits = new Uint8Array(CHUNK_TILES / 8);
  for (let tile = 0; tile < CHUNK_TILES; tile++) bits[tile >> 3] |= tiles[tile] << (tile & 7);
  return bits;
}

/** `keepsBlank` is for a client that may have something on a layer which is empty now. */
export function cutChunk(place: string, map: TileMap, x: number, y: number, keepsBlank = false): Chunk {
  const blocked = cutLayer(map, map.blocked, x, y);
  return {
    place,
    x,
    y,
    blocked: blocked && packBits(blocked),
    layers: map.layers
      .map((layer) => cutLayer(map, layer, x, y, keepsBlank))
      .map((tiles) => tiles && packLayer(tiles)),
  };
}

function bytesIn(layers: readonly Uint8Array[]): number {
  return layers.reduce((sum, { length }) => sum + length, 0);
}

function writeRun(
  writer: FlatWriter,
  tick: number,
  chunk: Chunk,
  firstLayer: number,
  layers: readonly Uint8Array[],
): void {
  const place = writer.table(writer.startMessage(tick, false, ServerBody.Chunk), 6).link(true);
  const blocked = writer
    .u16(chunk.x)
    .u16(chunk.y)
    .link(chunk.blocked !== undefined);
  const tiles = writer.u16(firstLayer).link(layers.length > 0);
  writer.endTable();

  writer.string(place, chunk.place);
  if (chunk.blocked) writer.blob(blocked, chunk.blocked);
  let at = tiles && writer.vector(tiles, bytesIn(layers), 1);
  for (const layer of layers) {
    writer.bytes.set(layer, at);
    at += layer.length;
  }
  writer.endMessage();
}

/** One message for each run of layers that have something here, and at least one. */
export function encodeChunk(writer: FlatWriter, tick: number, chunk: Chunk, messageBytes: number): void {
  const messagesBefore = writer.messageCount;
  let run: Uint8Array[] = [];
  for (const [index, layer] of chunk.layers.entries()) {
    if (!layer) continue;
    run.push(layer);
    const next = chunk.layers[index + 1];
    if (next && OVERHEAD_BYTES + bytesIn(run) + next.length <= messageBytes) continue;
    writeRun(writer, tick, chunk, index + 1 - run.length, run);
    run = [];
  }
  if (writer.messageCount === messagesBefore) writeRun(writer, tick, chunk, 0, []);
}
