import { type Entity, NONE, reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { ByteWriter, OVERRUN_BYTES } from '../../protocol/byte-writer.ts';
import { CellLists } from '../../space/cell-lists.ts';
import { type Cell, type Cells, NO_CELL } from '../../space/cells.ts';
import type { ViewWindow } from '../../space/view-window.ts';
import { type Move, STILL, StepWriter } from './step-codes.ts';
import type { WireRecords } from './wire-records.ts';

// A cell's entry in the table. The last three are offsets into the encoded bytes, and are 0 in a row where nobody moved.
const CREATURES = 0;
const START = 1;
const END = 2;
/** The end of the last cell in its row, up to this one, in which somebody moved. */
const MOVES_END = 3;
const ENTRY_WIDTH = 4;
/** The mark, in `END` until the cell is encoded, that somebody moved in it. */
const HAS_MOVES = -1;
/** Up to this many, an insertion sort is quicker than the built-in one. A new `IntList` has room for them. */
const FEW = 200;

/**
 * One tick's steps, encoded once for each cell that they began in. A client holds whole cells, so it knows each cell's
 * creatures in order of id, and a step need not say whose it is. A window's steps are its cells' bytes joined.
 * Neighbours in a row lie side by side, so that is five copies and not twenty-five.
 */
export class CellSteps {
  /** Where clients have them as the tick begins. It follows the snapshot one tick behind. */
  private readonly creatures: CellLists;
  /** Pairs of a creature and the cell that it will begin the next tick in. */
  private readonly arrivals = new IntList();
  private readonly moveOf: Int32Array;
  private readonly table: Int32Array;
  /** The first cell of each row that has moves. Only those rows are encoded. */
  private readonly rows = new IntList();
  private readonly isRowUsed: Uint8Array;
  private readonly sorted = new IntList();
  /** The ids of `sorted`, while a few are being sorted. */
  private readonly ids = new Float64Array(FEW);
  private readonly encoded = new ByteWriter();
  private readonly codes = new StepWriter(this.encoded);

  constructor(
    private readonly records: WireRecords,
    private readonly cells: Cells,
    columnLength: number,
  ) {
    this.creatures = new CellLists(cells.count, columnLength);
    this.moveOf = reserve('i32', columnLength);
    this.table = reserve('i32', cells.count * ENTRY_WIDTH);
    this.isRowUsed = reserve('bool', cells.count);
  }

  begin(): void {
    const { table, rows, arrivals, creatures } = this;
    for (let row = 0; row < rows.length; row++) this.clearRow(rows.items[row]);
    for (let pair = 0; pair < arrivals.length; pair += 2) {
      const creature = arrivals.items[pair];
      const cell = arrivals.items[pair + 1];
      table[creatures.cellOf[creature] * ENTRY_WIDTH + CREATURES]--;
      table[cell * ENTRY_WIDTH + CREATURES]++;
      creatures.put(creature, cell);
    }
    rows.clear();
    arrivals.clear();
    this.encoded.at = 0;
  }

  /** Whether clients know it as a creature, so that it can be sent a move. */
  has(thing: Entity): boolean {
    return this.creatures.cellOf[thing] !== NO_CELL;
  }

  /** Takes effect in the next tick. No cell is for a thing that has left the floor, or is no creature. */
  put(thing: Entity, cell: Cell): void {
    if (cell === NO_CELL && !this.has(thing)) return;
    this.arrivals.push(thing);
    this.arrivals.push(cell);
  }

  /** Returns whether it is the first move in its row of cells. */
  add(creature: Entity, from: Cell, move: Move): boolean {
    const { table } = this;
    this.moveOf[creature] = move;
    table[from * ENTRY_WIDTH + END] = HAS_MOVES;
    const row = this.cells.rowOf[from];
    if (this.isRowUsed[row] === 1) return false;
    this.isRowUsed[row] = 1;
    this.rows.push(from - this.cells.columnOf[from]);
    return true;
  }

  encode(): void {
    const { items, length } = this.rows;
    for (let row = 0; row < length; row++) this.encodeRow(items[row]);
  }

  /** Writes the steps that began in a window. Cells after the last in which somebody moved are left out. */
  write(window: ViewWindow, writer: ByteWriter, codes: StepWriter): void {
    const { table } = this;
    const source = this.encoded.view;
    let idlers = 0;
    let end = writer.at;
    for (let row = window.top; row <= window.bottom; row++) {
      const first = window.cellAt(row, window.left) * ENTRY_WIDTH;
      const last = window.cellAt(row, window.right) * ENTRY_WIDTH;
      const start = table[first + START];
      if (table[last + MOVES_END] <= start) {
        for (let cell = first; cell <= last; cell += ENTRY_WIDTH) idlers += table[cell + CREATURES];
        continue;
      }
      if (idlers > 0) writeIdlers(codes, idlers);
      idlers = 0;
      writer.makeRoom(table[last + END] - start + OVERRUN_BYTES);
      end = writer.at + table[last + MOVES_END] - start;
      writer.copyFrom(source, start, table[last + END] - start);
    }
    writer.at = end;
  }

  private rowEnd(first: Cell): Cell {
    return first + this.cells.columnsIn[this.cells.areaOf[first]];
  }

  private clearRow(first: Cell): void {
    const { table } = this;
    const end = this.rowEnd(first) * ENTRY_WIDTH;
    for (let cell = first * ENTRY_WIDTH; cell < end; cell += ENTRY_WIDTH)
      table[cell + START] = table[cell + END] = table[cell + MOVES_END] = 0;
    this.isRowUsed[this.cells.rowOf[first]] = 0;
  }

  private encodeRow(first: Cell): void {
    const { table, encoded, codes } = this;
    let movesEnd = 0;
    for (let cell = first, end = this.rowEnd(first); cell < end; cell++) {
      const entry = cell * ENTRY_WIDTH;
      table[entry + START] = encoded.at;
      if (table[entry + END] === HAS_MOVES) {
        this.encodeCell(cell);
        movesEnd = encoded.at;
      } else if (table[entry + CREATURES] > 0) {
        writeIdlers(codes, table[entry + CREATURES]);
      }
      table[entry + END] = encoded.at;
      table[entry + MOVES_END] = movesEnd;
    }
  }

  private encodeCell(cell: Cell): void {
    const { codes, moveOf } = this;
    const { items, length } = this.sortedIn(cell);
    codes.makeRoom(length);
    let idlers = 0;
    for (let index = 0; index < length; index++) {
      const move = moveOf[items[index]];
      if (move === STILL) {
        idlers++;
        continue;
      }
      if (idlers > 0) codes.skip(idlers);
      idlers = 0;
      codes.move(move);
      moveOf[items[index]] = STILL;
    }
    if (idlers > 0) codes.skip(idlers);
    codes.finish();
  }

  private sortedIn(cell: Cell): IntList {
    const { sorted, records } = this;
    const { first, next } = this.creatures;
    sorted.clear();
    if (this.table[cell * ENTRY_WIDTH + CREATURES] > FEW) {
      for (let creature = first[cell]; creature !== NONE; creature = next[creature]) sorted.push(creature);
      sortById(sorted, records);
      return sorted;
    }
    const { items } = sorted;
    const { ids } = this;
    let count = 0;
    for (let creature = first[cell]; creature !== NONE; creature = next[creature]) {
      const id = records.idOf(creature);
      let place = count++;
      for (; place > 0 && ids[place - 1] > id; place--) {
        ids[place] = ids[place - 1];
        items[place] = items[place - 1];
      }
      ids[place] = id;
      items[place] = creature;
    }
    sorted.length = count;
    return sorted;
  }
}

function writeIdlers(codes: StepWriter, idlers: number): void {
  codes.makeRoom(idlers);
  codes.skip(idlers);
  codes.finish();
}

function sortById({ items, length }: IntList, records: WireRecords): void {
  items.subarray(0, length).sort((one, other) => records.idOf(one) - records.idOf(other));
}
