import { type Entity, NONE, reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { ByteWriter, OVERRUN_BYTES } from '../../protocol/byte-writer.ts';
import { CellLists } from '../../space/cell-lists.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import type { Window } from '../../space/window.ts';
import { type Move, STILL, StepWriter } from './step-codes.ts';
import type { WireRecords } from './wire-records.ts';

// A cell's row in the table: how many creatures it has, and where its step codes are. It has none if nobody moved.
const CREATURES = 0;
const START = 1;
const LENGTH = 2;
const ROW_WIDTH = 4;
/** Up to this many, an insertion sort is quicker than the built-in one. */
const FEW = 200;

/**
 * One tick's steps, encoded once for each cell that they began in. A client holds whole cells, so it knows each cell's
 * creatures in order of id, and a step need not say whose it is. A window's steps are its cells' bytes joined.
 */
export class CellSteps {
  /** Where clients have them as the tick begins. It follows the snapshot one tick behind. */
  private readonly creatures: CellLists;
  /** Pairs of a creature and the cell that it will begin the next tick in. */
  private readonly arrivals = new IntList();
  private readonly moveOf: Int32Array;
  private readonly table: Int32Array;
  private readonly cellsWithMoves = new IntList();
  private readonly sorted = new IntList();
  private readonly encoded = new ByteWriter();
  private readonly codes = new StepWriter(this.encoded);

  constructor(
    private readonly records: WireRecords,
    cellCount: number,
    columnLength: number,
  ) {
    this.creatures = new CellLists(cellCount, columnLength);
    this.moveOf = reserve('i32', columnLength);
    this.table = reserve('i32', cellCount * ROW_WIDTH);
  }

  begin(): void {
    const { table, cellsWithMoves, arrivals, creatures } = this;
    for (let index = 0; index < cellsWithMoves.length; index++)
      table[cellsWithMoves.items[index] * ROW_WIDTH + LENGTH] = 0;
    for (let pair = 0; pair < arrivals.length; pair += 2) {
      const creature = arrivals.items[pair];
      const cell = arrivals.items[pair + 1];
      table[creatures.cellOf[creature] * ROW_WIDTH + CREATURES]--;
      table[cell * ROW_WIDTH + CREATURES]++;
      creatures.put(creature, cell);
    }
    cellsWithMoves.clear();
    arrivals.clear();
    this.encoded.at = 0;
  }

  /** Whether clients know it as a creature, so that it can be sent a move. */
  has(thing: Entity): boolean {
    return this.creatures.cellOf[thing] !== NO_CELL;
  }

  /** Takes effect in the next tick. No cell is for a thing that has left the floor, or is no creature. */
  put(thing: Entity, cell: Cell): void {
    if (this.creatures.cellOf[thing] === cell) return;
    this.arrivals.push(thing);
    this.arrivals.push(cell);
  }

  add(creature: Entity, from: Cell, move: Move): void {
    this.moveOf[creature] = move;
    if (this.table[from * ROW_WIDTH + LENGTH] === 0) this.cellsWithMoves.push(from);
    // A mark, until `encode` knows the real length.
    this.table[from * ROW_WIDTH + LENGTH] = 1;
  }

  encode(): void {
    const { items, length } = this.cellsWithMoves;
    for (let index = 0; index < length; index++) this.encodeCell(items[index]);
  }

  /** Writes the steps that began in a window. Those who stand still after the last of them are left out. */
  write(window: Window, writer: ByteWriter, codes: StepWriter): void {
    const { table } = this;
    const source = this.encoded.view;
    let idlers = 0;
    for (let row = window.top; row <= window.bottom; row++) {
      const last = window.cellAt(row, window.right) * ROW_WIDTH;
      for (let cell = window.cellAt(row, window.left) * ROW_WIDTH; cell <= last; cell += ROW_WIDTH) {
        const length = table[cell + LENGTH];
        if (length === 0) {
          idlers += table[cell + CREATURES];
          continue;
        }
        if (idlers > 0) writeIdlers(codes, idlers);
        idlers = 0;
        writer.makeRoom(length + OVERRUN_BYTES);
        writer.copyFrom(source, table[cell + START], length);
      }
    }
  }

  private encodeCell(cell: Cell): void {
    const { codes, encoded, moveOf, table } = this;
    const { items, length } = this.sortedIn(cell);
    const start = encoded.at;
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
    table[cell * ROW_WIDTH + START] = start;
    table[cell * ROW_WIDTH + LENGTH] = encoded.at - start;
  }

  private sortedIn(cell: Cell): IntList {
    const { sorted, records } = this;
    const { first, next } = this.creatures;
    sorted.clear();
    for (let creature = first[cell]; creature !== NONE; creature = next[creature]) sorted.push(creature);
    if (sorted.length > FEW) sortMany(sorted, records);
    else sortFew(sorted, records);
    return sorted;
  }
}

function writeIdlers(codes: StepWriter, idlers: number): void {
  codes.makeRoom(idlers);
  codes.skip(idlers);
  codes.finish();
}

function sortFew({ items, length }: IntList, records: WireRecords): void {
  for (let index = 1; index < length; index++) {
    const creature = items[index];
    const id = records.idOf(creature);
    let place = index;
    for (; place > 0 && records.idOf(items[place - 1]) > id; place--) items[place] = items[place - 1];
    items[place] = creature;
  }
}

function sortMany({ items, length }: IntList, records: WireRecords): void {
  items.subarray(0, length).sort((one, other) => records.idOf(one) - records.idOf(other));
}
