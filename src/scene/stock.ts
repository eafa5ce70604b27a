import { CELL_SIDE, type Cell, type Cells, NO_CELL } from '../space/cells.ts';
import type { Location } from '../things/world.ts';
import { CHUNK_SIDE } from './encode-chunk.ts';
import { ACK_BYTES } from './outlet.ts';
import type { Studio } from './viewer.ts';

/** Downloads wait while this much is unacknowledged, so they never make a slow client look stalled. */
const WINDOW_BYTES = 8 * ACK_BYTES;
const CHUNK_SHIFT = Math.log2(CHUNK_SIDE / CELL_SIDE);

/** The archetypes and map chunks that one client has been sent. */
export class Stock {
  private nextArchetype = 1;
  private location: Location | undefined = undefined;
  private readonly chunks = new Set<number>();
  /** The cell around which every chunk has been sent. */
  private servedCell: Cell = NO_CELL;
  /** The chunks around that cell, which need no looking up. */
  private top = 0;
  private bottom = -1;
  private left = 0;
  private right = -1;
  private readonly windowBytes: number;

  constructor(private readonly studio: Studio) {
    this.windowBytes = Math.max(ACK_BYTES, Math.min(WINDOW_BYTES, studio.world.limits.unsentBytes / 2));
  }

  forget(): void {
    this.nextArchetype = 1;
    this.location = undefined;
  }

  hasServed(cell: Cell): boolean {
    return cell === this.servedCell;
  }

  /** Returns whether the client then has it all. */
  sendCatalogue(backlog: number): boolean {
    const { downloads, post, world } = this.studio;
    while (this.nextArchetype < world.archetypes.all.length) {
      if (backlog + post.byteLength > this.windowBytes) return false;
      post.add(downloads.page(this.nextArchetype));
      this.nextArchetype = downloads.pageEnd(this.nextArchetype);
    }
    return true;
  }

  /** Those that the viewer's window touches. */
  sendChunks(location: Location, cell: Cell, backlog: number): void {
    if (location !== this.location) {
      this.location = location;
      this.servedCell = NO_CELL;
      this.bottom = -1;
      if (this.chunks.size > 0) this.chunks.clear();
    }
    if (cell !== this.servedCell && this.sendAround(location, cell, backlog)) this.servedCell = cell;
  }

  private sendAround(location: Location, cell: Cell, backlog: number): boolean {
    const { downloads, post, world } = this.studio;
    const { columnOf, rowOf, radius } = world.cells;
    const { area, map } = location;
    if (!map) return true;
    const top = chunkOf(rowOf[cell] - area.firstRow - radius, area.rows);
    const bottom = chunkOf(rowOf[cell] - area.firstRow + radius, area.rows);
    const left = chunkOf(columnOf[cell] - radius, area.columns);
    const right = chunkOf(columnOf[cell] + radius, area.columns);

    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (row >= this.top && row <= this.bottom && column >= this.left && column <= this.right) continue;
        const key = downloads.keyOf(location, column, row);
        if (this.chunks.has(key)) continue;
        if (backlog + post.byteLength > this.windowBytes) return false;
        post.add(downloads.chunk(location, map, column, row));
        this.chunks.add(key);
      }
    }
    this.top = top;
    this.bottom = bottom;
    this.left = left;
    this.right = right;
    return true;
  }
}

/** Whether the windows of two cells of one map touch the same chunks. At the map's edge it may say no when they do. */
export function sharesChunks(
  { areas, areaOf, rowOf, columnOf, radius }: Cells,
  one: Cell,
  other: Cell,
): boolean {
  const { firstRow } = areas[areaOf[one]];
  return (
    sharesSpan(columnOf[one], columnOf[other], radius) &&
    sharesSpan(rowOf[one] - firstRow, rowOf[other] - firstRow, radius)
  );
}

function sharesSpan(one: number, other: number, radius: number): boolean {
  return (((one - radius) ^ (other - radius)) | ((one + radius) ^ (other + radius))) >> CHUNK_SHIFT === 0;
}

function chunkOf(cell: number, cells: number): number {
  return Math.min(cells - 1, Math.max(0, cell)) >> CHUNK_SHIFT;
}
