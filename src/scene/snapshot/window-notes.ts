import { reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { type Cell, type Cells, NO_CELL } from '../../space/cells.ts';
import { Window } from '../../space/window.ts';
import type { Picks } from '../diff/picks.ts';

// An entry is three numbers: the window that it is filed under, its value, and the entry filed there before it.
const CENTRE = 0;
const VALUE = 1;
const EARLIER = 2;
const ENTRY_WIDTH = 3;
/** Entries are known by where they end, so none is 0. */
const NO_ENTRY = 0;

/**
 * One kind of rare news for one tick, filed under each window that must hear it. A window has a note or two,
 * and filing them costs far less than every window searching its cells.
 */
export class WindowNotes {
  /** By a window's centre. */
  private readonly latest: Int32Array;
  private readonly entries = new IntList();
  private readonly seers: Window;
  private readonly spared: Window;

  constructor(cells: Cells) {
    this.latest = reserve('i32', cells.count);
    this.seers = new Window(cells);
    this.spared = new Window(cells);
  }

  /** For the windows that have `cell` and lack `unless`. Seeing is mutual, so their centres are the cell's own window. */
  add(value: number, cell: Cell, unless: Cell = NO_CELL): void {
    const { latest, entries } = this;
    const seers = this.seers.around(cell);
    const spared = this.spared.around(unless);
    for (let row = seers.top; row <= seers.bottom; row++) {
      for (let column = seers.left; column <= seers.right; column++) {
        if (spared.covers(row, column)) {
          column = spared.right;
          continue;
        }
        const centre = seers.cellAt(row, column);
        const entry = entries.extend(ENTRY_WIDTH);
        entries.items[entry + CENTRE] = centre;
        entries.items[entry + VALUE] = value;
        entries.items[entry + EARLIER] = latest[centre];
        latest[centre] = entries.length;
      }
    }
  }

  /** Replaces the picks with a window's notes, the latest first. */
  pick(centre: Cell, picks: Picks): void {
    const { items } = this.entries;
    let count = 0;
    for (let end = this.latest[centre]; end !== NO_ENTRY; end = items[end - ENTRY_WIDTH + EARLIER])
      picks.items[count++] = items[end - ENTRY_WIDTH + VALUE];
    picks.resize(count);
  }

  clear(): void {
    const { items, length } = this.entries;
    for (let entry = 0; entry < length; entry += ENTRY_WIDTH) this.latest[items[entry + CENTRE]] = NO_ENTRY;
    this.entries.clear();
  }
}
