import { reserve } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';
import type { Cell, Cells } from '../space/cells.ts';

/**
 * One kind of news for one tick, sorted by cell. Neighbours in a row of cells lie side by side, so a
 * window's notes are five runs and not twenty-five: it is the ends of short loops that cost the time.
 */
export class Notes {
  /** After `sort`, a cell's notes are `items` from its `start` up to its `end`. */
  readonly items: Int32Array;
  readonly start: Int32Array;
  readonly end: Int32Array;

  /** Each note's cell, and then its numbers. */
  private readonly unsorted = new IntList();
  /** A cell from each row that has notes. Only those rows are ever walked. */
  private readonly rows = new IntList();
  private readonly isRowUsed: Uint8Array;

  /** It holds `most` notes, of `width` numbers each. */
  constructor(
    private readonly cells: Cells,
    most: number,
    private readonly width: number,
  ) {
    this.items = reserve('i32', most * width);
    this.start = new Int32Array(cells.count);
    this.end = new Int32Array(cells.count);
    this.isRowUsed = new Uint8Array(cells.rowOf[cells.count - 1] + 1);
  }

  get isEmpty(): boolean {
    return this.unsorted.length === 0;
  }

  /** Starts a note. Call `and` for each of its other numbers. */
  add(cell: Cell, value: number): this {
    const row = this.cells.rowOf[cell];
    if (this.isRowUsed[row] === 0) this.rows.push(cell - this.cells.columnOf[cell]);
    this.isRowUsed[row] = 1;
    this.end[cell] += this.width;
    this.unsorted.push(cell);
    return this.and(value);
  }

  and(value: number): this {
    this.unsorted.push(value);
    return this;
  }

  /** A counting sort, which keeps each cell's notes in order. Each area that has any is stamped in `stirredIn`. */
  sort(stirredIn: Uint32Array, stamp: number): void {
    const { start, end, width, unsorted } = this;
    let total = 0;
    for (let row = 0; row < this.rows.length; row++) {
      const first = this.rows.items[row];
      stirredIn[this.cells.areaOf[first]] = stamp;
      for (let cell = first, last = this.rowEnd(first); cell < last; cell++) {
        start[cell] = total;
        total += end[cell];
        end[cell] = start[cell];
      }
    }

    const { items } = this;
    const notes = unsorted.items;
    for (let note = 0; note < unsorted.length; note += width + 1) {
      const at = end[notes[note]];
      for (let number = 0; number < width; number++) items[at + number] = notes[note + 1 + number];
      end[notes[note]] = at + width;
    }
  }

  clear(): void {
    const { start, end } = this;
    for (let row = 0; row < this.rows.length; row++) {
      const first = this.rows.items[row];
      for (let cell = first, last = this.rowEnd(first); cell < last; cell++) start[cell] = end[cell] = 0;
      this.isRowUsed[this.cells.rowOf[first]] = 0;
    }
    this.rows.clear();
    this.unsorted.clear();
  }

  private rowEnd(first: Cell): Cell {
    return first + this.cells.columnsIn[this.cells.areaOf[first]];
  }
}
