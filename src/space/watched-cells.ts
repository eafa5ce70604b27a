import { reserve } from '../ecs/columns.ts';
import { type Cell, type Cells, NO_CELL } from './cells.ts';
import { ViewWindow } from './view-window.ts';

/** Which cells some player can see. Only there are NPCs awake and events worth telling. */
export class WatchedCells {
  /** The watched cells, in no meaningful but a repeatable order. */
  readonly watched: Cell[] = [];
  private readonly positionOf: Int32Array;
  private readonly occupants: Int32Array;
  /** For each cell, how many occupied cells see it. */
  private readonly seers: Int32Array;
  private readonly window: ViewWindow;

  constructor(cells: Cells) {
    this.positionOf = reserve('i32', cells.count);
    this.occupants = reserve('i32', cells.count);
    this.seers = reserve('i32', cells.count);
    this.window = new ViewWindow(cells);
  }

  isWatched(cell: Cell): boolean {
    return this.seers[cell] > 0;
  }

  /** A player went from one cell to another. Either may be no cell. */
  shift(from: Cell, to: Cell): void {
    if (to !== NO_CELL && this.occupants[to]++ === 0) this.window.around(to).forEach(this.see);
    if (from !== NO_CELL && --this.occupants[from] === 0) this.window.around(from).forEach(this.unsee);
  }

  private readonly see = (cell: Cell): void => {
    if (this.seers[cell]++ === 0) this.positionOf[cell] = this.watched.push(cell) - 1;
  };

  private readonly unsee = (cell: Cell): void => {
    if (--this.seers[cell] > 0) return;
    const last = this.watched.pop() as Cell;
    if (last === cell) return;
    this.watched[this.positionOf[cell]] = last;
    this.positionOf[last] = this.positionOf[cell];
  };
}
