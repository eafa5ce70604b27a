import type { TileMap } from '../content/content.ts';
import type { Location } from '../things/world.ts';
import type { Lens } from './belongings.ts';
import { CATALOGUE_PAGE, encodeCatalogue } from './encode-catalogue.ts';
import { CHUNK_SIDE, type Chunk, cutChunk, encodeChunk } from './encode-chunk.ts';
import type { FlatWriter } from './flat-writer.ts';
import type { Frame } from './frames.ts';

const CHUNKS_KEPT = 4096;

/** Pages of the catalogue and chunks of maps. Each is written once a tick, however many viewers want it. */
export class Downloads {
  private readonly pages = new Map<number, Frame>();
  private readonly chunkFrames = new Map<Chunk, Frame>();
  private readonly chunks = new Map<number, Chunk>();

  constructor(
    private readonly lens: Lens,
    private readonly writer: FlatWriter,
  ) {}

  clear(): void {
    if (this.pages.size > 0) this.pages.clear();
    if (this.chunkFrames.size > 0) this.chunkFrames.clear();
    if (this.chunks.size > CHUNKS_KEPT) this.chunks.clear();
  }

  /** The index after the last on the page that starts at `first`. */
  pageEnd(first: number): number {
    return Math.min(first + CATALOGUE_PAGE, this.lens.world.archetypes.all.length);
  }

  page(first: number): Frame {
    return (
      this.pages.get(first) ??
      this.keep(this.pages, first, () => encodeCatalogue(this.writer, this.lens, first, this.pageEnd(first)))
    );
  }

  /** Numbers chunks across all maps: each has more cells than chunks. */
  keyOf({ area, grid }: Location, column: number, row: number): number {
    return area.firstCell + row * Math.ceil(grid.width / CHUNK_SIDE) + column;
  }

  chunk(location: Location, map: TileMap, column: number, row: number): Frame {
    const { tick, limits } = this.lens.world;
    const key = this.keyOf(location, column, row);
    const chunk =
      this.chunks.get(key) ?? cutChunk(location.archetype.key, map, column * CHUNK_SIDE, row * CHUNK_SIDE);
    this.chunks.set(key, chunk);
    const write = (): void => encodeChunk(this.writer, tick, chunk, limits.serverMessageBytes);
    return this.chunkFrames.get(chunk) ?? this.keep(this.chunkFrames, chunk, write);
  }

  private keep<Key>(frames: Map<Key, Frame>, key: Key, write: () => void): Frame {
    const first = this.writer.messageCount;
    write();
    const frame = { first, end: this.writer.messageCount };
    frames.set(key, frame);
    return frame;
  }
}
