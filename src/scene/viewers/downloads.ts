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
  private readonly chunks = new Map<Cell, Chunk>();

  constructor(
    private readonly sources: SceneSources,
    private readonly writer: FlatWriter,
  ) {}

  clear(): void {
    if (this.pages.size > 0) this.pages.clear();
    if (this.chunkDownloads.size > 0) this.chunkDownloads.clear();
    if (this.chunks.size > CHUNKS_KEPT) this.chunks.clear();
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
    const { tick, limits, cells } = this.sources.world;
    const x = cells.columnOf[corner] * CELL_SIDE;
    const y = (cells.rowOf[corner] - location.area.firstRow) * CELL_SIDE;
    const chunk = this.chunks.get(corner) ?? cutChunk(location.archetype.key, map, x, y);
    this.chunks.set(corner, chunk);
    const write = (): void => encodeChunk(this.writer, tick, chunk, limits.serverMessageBytes);
    return this.chunkDownloads.get(chunk) ?? this.keep(this.chunkDownloads, chunk, write);
  }

  private keep<Key>(downloads: Map<Key, Download>, key: Key, write: () => void): Download {
    const first = this.writer.messageCount;
    write();
    const download = { first, end: this.writer.messageCount };
    downloads.set(key, download);
    return download;
  }
}
