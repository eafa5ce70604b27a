import { reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import type { Cell, Cells } from '../../space/cells.ts';
import type { Window } from '../../space/window.ts';
import type { Span } from '../diff/picks.ts';

/** How far a copy may read and write past its end. */
const OVERRUN = 3;

/**
 * One tick's moves in wire form, sorted by the cell that they began in. Neighbours in a row of cells lie side by
 * side, so a window's moves are five runs and not twenty-five: it is the ends of short loops that cost the time.
 */
export class Moves {
  /** After `sort`, a cell's moves are `sorted` from its `start` up to its `end`. */
  private readonly sorted: Int32Array;
  private readonly start: Int32Array;
  private readonly end: Int32Array;

  /** Pairs of a cell and a move. */
  private readonly unsorted = new IntList();
  /** The first cell of each row that has moves. Only those rows are ever walked. */
  private readonly rows = new IntList();
  private readonly isRowUsed: Uint8Array;

  constructor(
    private readonly cells: Cells,
    most: number,
  ) {
    this.sorted = reserve('i32', most + OVERRUN);
    this.start = reserve('i32', cells.count);
    this.end = reserve('i32', cells.count);
    this.isRowUsed = reserve('u8', cells.count);
  }

  add(cell: Cell, move: number): void {
    const row = this.cells.rowOf[cell];
    if (this.isRowUsed[row] === 0) this.rows.push(cell - this.cells.columnOf[cell]);
    this.isRowUsed[row] = 1;
    this.end[cell]++;
    const pair = this.unsorted.extend(2);
    this.unsorted.items[pair] = cell;
    this.unsorted.items[pair + 1] = move;
  }

  /** A counting sort. */
  sort(): void {
    const { start, end, sorted } = this;
    let total = 0;
    for (let row = 0; row < this.rows.length; row++) {
      const first = this.rows.items[row];
      for (let cell = first, last = this.rowEnd(first); cell < last; cell++) {
        start[cell] = total;
        total += end[cell];
        end[cell] = start[cell];
      }
    }
    const { items, length } = this.unsorted;
    for (let pair = 0; pair < length; pair += 2) sorted[end[items[pair]]++] = items[pair + 1];
  }

  /** How many began in a window. */
  readonly countIn = (window: Window): number => {
    const { start, end } = this;
    let count = 0;
    for (let row = window.top; row <= window.bottom; row++)
      count += end[window.cellAt(row, window.right)] - start[window.cellAt(row, window.left)];
    return count;
  };

  /** Copies a span of those. It goes four at a time, as a turn of the loop costs more than a move. */
  readonly copy = (window: Window, { first, count }: Span, words: Int32Array, target: number): void => {
    const { sorted, start, end } = this;
    let passed = 0;
    for (let row = window.top; row <= window.bottom; row++) {
      const runStart = start[window.cellAt(row, window.left)];
      const runLength = end[window.cellAt(row, window.right)] - runStart;
      const stop = runStart + Math.min(runLength, first + count - passed);
      const shift = target + passed - first - runStart;
      for (let from = runStart + Math.max(0, first - passed); from < stop; from += 4) {
        const to = from + shift;
        words[to] = sorted[from];
        words[to + 1] = sorted[from + 1];
        words[to + 2] = sorted[from + 2];
        words[to + 3] = sorted[from + 3];
      }
      passed += runLength;
    }
  };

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
