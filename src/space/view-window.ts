import { type Cell, type Cells, NO_CELL } from './cells.ts';

/** The cells that are seen from one cell. It is made once and aimed again and again. */
export class ViewWindow {
  top = 1;
  bottom = 0;
  left = 0;
  right = 0;
  /** Of its location. */
  firstRow = 0;
  private stride = 0;
  private origin = 0;

  constructor(private readonly cells: Cells) {}

  /** Nothing is seen from no cell. */
  around(centre: Cell): this {
    if (centre === NO_CELL) {
      this.top = 1;
      this.bottom = 0;
      return this;
    }
    const { areas, areaOf, rowOf, columnOf, radius } = this.cells;
    const area = areas[areaOf[centre]];
    this.top = Math.max(rowOf[centre] - radius, area.firstRow);
    this.bottom = Math.min(rowOf[centre] + radius, area.firstRow + area.rows - 1);
    this.left = Math.max(columnOf[centre] - radius, 0);
    this.right = Math.min(columnOf[centre] + radius, area.columns - 1);
    this.firstRow = area.firstRow;
    this.stride = area.columns;
    this.origin = area.firstCell - area.firstRow * area.columns;
    return this;
  }

  cellAt(row: number, column: number): Cell {
    return this.origin + row * this.stride + column;
  }

  covers(row: number, column: number): boolean {
    return row >= this.top && row <= this.bottom && column >= this.left && column <= this.right;
  }

  contains(cell: Cell): boolean {
    return this.covers(this.cells.rowOf[cell], this.cells.columnOf[cell]);
  }

  forEach(visit: (cell: Cell) => void): void {
    for (let row = this.top; row <= this.bottom; row++) {
      for (let column = this.left; column <= this.right; column++) visit(this.cellAt(row, column));
    }
  }
}
