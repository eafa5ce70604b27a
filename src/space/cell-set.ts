import type { Cell } from './cells.ts';

/** A bit for each cell. It gives its cells back in order, for far less than a sort. */
export class CellSet {
  private readonly words: Int32Array;

  constructor(cellCount: number) {
    this.words = new Int32Array(Math.ceil(cellCount / 32));
  }

  add(cell: Cell): void {
    this.words[cell >> 5] |= 1 << (cell & 31);
  }

  /** Visits each from the lowest, and leaves the set empty. */
  drain(visit: (cell: Cell) => void): void {
    const { words } = this;
    for (let index = 0; index < words.length; index++) {
      for (let word = words[index]; word !== 0; word &= word - 1) visit(32 * index + lowestBitOf(word));
      words[index] = 0;
    }
  }
}

function lowestBitOf(word: number): number {
  return 31 - Math.clz32(word & ~(word - 1));
}
