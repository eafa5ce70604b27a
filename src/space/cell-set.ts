import { reserve } from '../ecs/columns.ts';
import type { Cell } from './cells.ts';

/** A bit for each cell. It gives its cells back in order, for far less than a sort. */
export class CellSet {
  private readonly words: Int32Array;
  /** No word from here on has a bit set. */
  private end = 0;

  constructor(cellCount: number) {
    this.words = reserve('i32', Math.ceil(cellCount / 32));
  }

  add(cell: Cell): void {
    this.words[cell >> 5] |= 1 << (cell & 31);
    if (cell >> 5 >= this.end) this.end = (cell >> 5) + 1;
  }

  /** Visits each from the lowest, and leaves the set empty. */
  drain(visit: (cell: Cell) => void): void {
    const { words, end } = this;
    this.end = 0;
    for (let index = 0; index < end; index++) {
      for (let word = words[index]; word !== 0; word &= word - 1) visit(32 * index + lowestBitOf(word));
      words[index] = 0;
    }
  }
}

function lowestBitOf(word: number): number {
  return 31 - Math.clz32(word & ~(word - 1));
}
