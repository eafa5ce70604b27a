import { reserve } from '../ecs/columns.ts';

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

export interface Size {
  readonly width: number;
  readonly height: number;
}

function shapeOf({ width, height }: Size): Pick<Area, 'columns' | 'rows'> {
  return { columns: Math.ceil(width / CELL_SIDE), rows: Math.ceil(height / CELL_SIDE) };
}

/** Every location, cut into cells. An area that is freed keeps its numbers, and goes to the next location of its shape. */
export class Cells {
  readonly areas: Area[] = [];
  /** No cell, row or area is ever numbered this high. Most may never be used, so arrays of this length are reserved. */
  readonly count: number;
  /** How many cells a viewer sees on each side of its own. */
  readonly radius: number;
  readonly areaOf: Int32Array;
  readonly rowOf: Int32Array;
  readonly columnOf: Int32Array;
  /** By area. */
  readonly columnsIn: Int32Array;
  private nextCell = 1;
  private nextRow = 1;
  private readonly freeByShape = new Map<string, Area[]>();

  /** `sizes` become the first areas. `spare` is how many more cells can be taken later. */
  constructor(sizes: readonly Size[], viewDistance: number, spare = 0) {
    this.count = sizes.map(shapeOf).reduce((sum, { columns, rows }) => sum + columns * rows, 1 + spare);
    this.radius = Math.ceil(viewDistance / CELL_SIDE);
    this.areaOf = reserve('i32', this.count).fill(-1, NO_CELL, NO_CELL + 1);
    this.rowOf = reserve('i32', this.count);
    this.columnOf = reserve('i32', this.count);
    this.columnsIn = reserve('i32', this.count);
    for (const size of sizes) this.append(shapeOf(size));
  }

  /** Undefined if too few cells are left. */
  take(size: Size): Area | undefined {
    const shape = shapeOf(size);
    const fits = this.nextCell + shape.columns * shape.rows <= this.count;
    return this.freeOf(shape).pop() ?? (fits ? this.append(shape) : undefined);
  }

  free(area: Area): void {
    this.freeOf(area).push(area);
  }

  private freeOf({ columns, rows }: Pick<Area, 'columns' | 'rows'>): Area[] {
    const shape = `${columns}x${rows}`;
    const free = this.freeByShape.get(shape) ?? [];
    this.freeByShape.set(shape, free);
    return free;
  }

  private append({ columns, rows }: Pick<Area, 'columns' | 'rows'>): Area {
    const area = { firstCell: this.nextCell, firstRow: this.nextRow, columns, rows };
    const index = this.areas.push(area) - 1;
    this.columnsIn[index] = columns;
    for (let offset = 0; offset < columns * rows; offset++) {
      this.areaOf[area.firstCell + offset] = index;
      this.rowOf[area.firstCell + offset] = area.firstRow + Math.floor(offset / columns);
      this.columnOf[area.firstCell + offset] = offset % columns;
    }
    this.nextCell += columns * rows;
    this.nextRow += rows;
    return area;
  }
}
