import { IntList } from '../ecs/int-list.ts';
import type { Cell } from '../space/cells.ts';

/** The end of a cell's notes. */
export const NO_NOTE = 0;

/** One kind of news for one tick: a list for each cell, newest first. A note is a link, then two numbers. */
export class Notes {
  readonly first: Int32Array;
  readonly pool = new IntList();
  private readonly used = new IntList();

  constructor(cellCount: number) {
    this.first = new Int32Array(cellCount);
    this.clear();
  }

  add(cell: Cell, value: number, extra: number): void {
    const { first, pool } = this;
    if (first[cell] === NO_NOTE) this.used.push(cell);
    pool.push(first[cell]);
    first[cell] = pool.length - 1;
    pool.push(value);
    pool.push(extra);
  }

  clear(): void {
    const { items, length } = this.used;
    for (let index = 0; index < length; index++) this.first[items[index]] = NO_NOTE;
    this.used.clear();
    this.pool.clear();
    this.pool.push(NO_NOTE);
  }
}
