import type { TileMap } from '../../content/content.ts';
import { CELL_SIDE, type Cell } from '../../space/cells.ts';
import type { CoreLocation } from '../../world/world.ts';
import { CATALOGUE_PAGE, encodeCatalogue } from '../encode/encode-catalogue.ts';
import { type Chunk, cutChunk, encodeChunk } from '../encode/encode-chunk.ts';
import type { FlatWriter } from '../encode/flat-writer.ts';
import type { SceneSources } from './belongings.ts';

/** A run of the writer's messages. */
interface Download {
  readonly first: number;
  readonly end: number;
}

const CHUNKS_KEPT = 4096;

/** Pages of the catalogue and chunks of maps. Each is written once a tick, however many viewers want it. */
export class Downloads {
  private readonly pages = new Map<number, Download>();
  private readonly chunkDownloads = new Map<Chunk, Download>();
  /** By map, which copies of a location share, and then by the corner's place among the map's cells. */
  private chunks = new WeakMap<TileMap, Map<number, Chunk>>();
  private chunksCut = 0;
  /** The locations that have had a tile changed in any copy. A client keeps chunks by key, so it may have that copy's. */
  private readonly changedKeys = new Set<string>();

  constructor(
    private readonly sources: SceneSources,
    private readonly writer: FlatWriter,
  ) {}

  clear(): void {
    if (this.pages.size > 0) this.pages.clear();
    if (this.chunkDownloads.size > 0) this.chunkDownloads.clear();
    if (this.chunksCut > CHUNKS_KEPT) this.forgetChunks();
  }

  /** A tile of that chunk has changed. */
  outdate({ archetype, map, area }: CoreLocation, corner: Cell): void {
    if (!this.changedKeys.has(archetype.key)) this.forgetChunks();
    this.changedKeys.add(archetype.key);
    if (map) this.chunks.get(map)?.delete(corner - area.firstCell);
  }

  /** The index after the last on the page that starts at `first`. */
  pageEnd(first: number): number {
    return Math.min(first + CATALOGUE_PAGE, this.sources.world.archetypes.all.length);
  }

  page(first: number): Download {
    return (
      this.pages.get(first) ??
      this.keep(this.pages, first, () =>
        encodeCatalogue(this.writer, this.sources, first, this.pageEnd(first)),
      )
    );
  }

  /** `corner` is the cell at its top left. */
  chunk(location: CoreLocation, map: TileMap, corner: Cell): Download {
    const { tick, limits } = this.sources.world;
    const chunk =
      this.chunks.get(map)?.get(corner - location.area.firstCell) ?? this.cut(location, map, corner);
    const write = (): void => encodeChunk(this.writer, tick, chunk, limits.serverMessageBytes);
    return this.chunkDownloads.get(chunk) ?? this.keep(this.chunkDownloads, chunk, write);
  }

  private cut({ archetype: { key }, area }: CoreLocation, map: TileMap, corner: Cell): Chunk {
    const { columnOf, rowOf } = this.sources.world.cells;
    const [x, y] = [columnOf[corner] * CELL_SIDE, (rowOf[corner] - area.firstRow) * CELL_SIDE];
    const chunk = cutChunk(key, map, x, y, this.changedKeys.has(key));
    this.chunks.set(map, (this.chunks.get(map) ?? new Map()).set(corner - area.firstCell, chunk));
    this.chunksCut++;
    return chunk;
  }

  private forgetChunks(): void {
    this.chunks = new WeakMap();
    this.chunksCut = 0;
  }

  private keep<Key>(downloads: Map<Key, Download>, key: Key, write: () => void): Download {
    const first = this.writer.messageCount;
    write();
    const download = { first, end: this.writer.messageCount };
    downloads.set(key, download);
    return download;
  }
}
