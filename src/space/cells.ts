/** A square of tiles, numbered across all locations. 0 is no cell: off the floor, or out of the world. */
export type Cell = number;

export const NO_CELL = 0;
const CELL_SHIFT = 3;
export const CELL_SIDE = 1 << CELL_SHIFT;

/** One location's cells. A room has one. */
export interface Area {
  readonly firstCell: Cell;
  /** Rows are numbered on through all locations, so that one rectangle test also tells locations apart. */
  readonly firstRow: number;
  readonly columns: number;
  readonly rows: number;
}

export function cellAt(area: Area, x: number, y: number): Cell {
  return area.firstCell + (y >> CELL_SHIFT) * area.columns + (x >> CELL_SHIFT);
}

/** The larger of the two axis gaps: a diagonal step costs the same as a straight one. */
export function distance(x: number, y: number, otherX: number, otherY: number): number {
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
}

/** Every location, cut into cells. */
export class Cells {
  readonly areas: Area[] = [];
  readonly count: number;
  /** How many cells a viewer sees on each side of its own. */
  readonly radius: number;
  readonly areaOf: Int32Array;
  readonly rowOf: Int32Array;
  readonly columnOf: Int32Array;
  /** By area. */
  readonly columnsIn: Int32Array;

  constructor(sizes: readonly { width: number; height: number }[], viewDistance: number) {
    let [firstCell, firstRow] = [1, 1];
    for (const { width, height } of sizes) {
      const [columns, rows] = [Math.ceil(width / CELL_SIDE), Math.ceil(height / CELL_SIDE)];
      this.areas.push({ firstCell, firstRow, columns, rows });
      firstCell += columns * rows;
      firstRow += rows;
    }
    this.count = firstCell;
    this.radius = Math.ceil(viewDistance / CELL_SIDE);
    this.areaOf = new Int32Array(this.count).fill(-1, NO_CELL, NO_CELL + 1);
    this.rowOf = new Int32Array(this.count);
    this.columnOf = new Int32Array(this.count);
    this.columnsIn = Int32Array.from(this.areas, ({ columns }) => columns);
    for (const [index, area] of this.areas.entries()) this.number(area, index);
  }

  private number(area: Area, index: number): void {
    for (let offset = 0; offset < area.columns * area.rows; offset++) {
      this.areaOf[area.firstCell + offset] = index;
      this.rowOf[area.firstCell + offset] = area.firstRow + Math.floor(offset / area.columns);
      this.columnOf[area.firstCell + offset] = offset % area.columns;
    }
  }
}
