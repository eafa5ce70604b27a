import { reserve } from '../../ecs/columns.ts';
import { CHUNK_SIDE } from '../../protocol/tiles.ts';
import { CELL_SIDE, type Cell, type Cells, NO_CELL } from '../../space/cells.ts';

const CHUNK_SHIFT = Math.log2(CHUNK_SIDE / CELL_SIDE);
const LEAST_SIDE = 8;
/** Enough for two million players at the usual view distance, and within what a typed array can hold. */
const MOST_PLACES = 1 << 27;

/**
 * The map chunks that each client has been sent. Each client has a small grid of them that wraps round, so the memory
 * is fixed: a chunk is sent again only to someone who has walked the grid's width away and come back.
 */
export class SentChunks {
  private readonly side: number;
  /** A chunk is known by the cell at its top left. */
  private readonly corners: Int32Array;

  constructor(
    private readonly cells: Cells,
    slots: number,
  ) {
    const windowChunks = ((2 * cells.radius) >> CHUNK_SHIFT) + 2;
    this.side = Math.max(LEAST_SIDE, 2 ** Math.ceil(Math.log2(windowChunks)));
    this.corners = reserve('i32', Math.min(slots * this.side ** 2, MOST_PLACES));
  }

  forget(slot: number): void {
    this.corners.fill(0, slot * this.side ** 2, (slot + 1) * this.side ** 2);
  }

  /** Whether two cells' windows touch the same chunks. For most neighbouring cells they do, which saves a look at the client's grid. */
  areAlike(one: Cell, other: Cell): boolean {
    const { areas, areaOf, rowOf, columnOf, radius } = this.cells;
    const { firstRow } = areas[areaOf[one]];
    const rows = edgeBits(rowOf[one] - firstRow, rowOf[other] - firstRow, radius);
    return (rows | edgeBits(columnOf[one], columnOf[other], radius)) >> CHUNK_SHIFT === 0;
  }

  /** The corner of a chunk that the window around a cell touches and the client lacks, or no cell. */
  missingAround(slot: number, cell: Cell): Cell {
    const { areas, areaOf, rowOf, columnOf, radius } = this.cells;
    const { firstCell, firstRow, columns, rows } = areas[areaOf[cell]];
    const top = Math.max(0, rowOf[cell] - firstRow - radius) >> CHUNK_SHIFT;
    const bottom = Math.min(rows - 1, rowOf[cell] - firstRow + radius) >> CHUNK_SHIFT;
    const left = Math.max(0, columnOf[cell] - radius) >> CHUNK_SHIFT;
    const right = Math.min(columns - 1, columnOf[cell] + radius) >> CHUNK_SHIFT;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const corner = firstCell + ((row * columns + column) << CHUNK_SHIFT);
        if (this.corners[this.placeOf(slot, row, column)] !== corner) return corner;
      }
    }
    return NO_CELL;
  }

  add(slot: number, corner: Cell): void {
    this.corners[this.placeOfCorner(slot, corner)] = corner;
  }

  /** The corner of the chunk that a cell is in. */
  cornerOf(cell: Cell): Cell {
    const { areas, areaOf, rowOf, columnOf } = this.cells;
    const { firstCell, firstRow, columns } = areas[areaOf[cell]];
    const [row, column] = [(rowOf[cell] - firstRow) >> CHUNK_SHIFT, columnOf[cell] >> CHUNK_SHIFT];
    return firstCell + ((row * columns + column) << CHUNK_SHIFT);
  }

  /** The client's copy of it, if it has one, is out of date. */
  remove(slot: number, corner: Cell): void {
    const place = this.placeOfCorner(slot, corner);
    if (this.corners[place] === corner) this.corners[place] = NO_CELL;
  }

  private placeOfCorner(slot: number, corner: Cell): number {
    const { areas, areaOf, rowOf, columnOf } = this.cells;
    const row = (rowOf[corner] - areas[areaOf[corner]].firstRow) >> CHUNK_SHIFT;
    return this.placeOf(slot, row, columnOf[corner] >> CHUNK_SHIFT);
  }

  private placeOf(slot: number, row: number, column: number): number {
    const { side } = this;
    return (slot * side + (row & (side - 1))) * side + (column & (side - 1));
  }
}

/** The bits that differ between the edges of two windows, on one axis. */
function edgeBits(one: number, other: number, radius: number): number {
  return ((one - radius) ^ (other - radius)) | ((one + radius) ^ (other + radius));
}
