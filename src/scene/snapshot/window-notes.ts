import { reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { type Cell, type Cells, NO_CELL } from '../../space/cells.ts';
import { ViewWindow } from '../../space/view-window.ts';

// An entry is three numbers: the window that it is filed under, its value, and the entry filed there before it.
const CENTRE = 0;
const VALUE = 1;
const EARLIER = 2;
const ENTRY_WIDTH = 3;
/** Entries are known by where they end, so none is 0. */
const NO_ENTRY = 0;

/**
 * One kind of rare change in one tick, filed under each window that must be told of it. A window has a note or two,
 * and filing them costs far less than every window searching its cells.
 */
export class WindowNotes {
  /** By a window's centre. */
  private readonly latest: Int32Array;
  private readonly entries = new IntList();
  private readonly including: ViewWindow;
  private readonly excluded: ViewWindow;

  constructor(cells: Cells) {
    this.latest = reserve('i32', cells.count);
    this.including = new ViewWindow(cells);
    this.excluded = new ViewWindow(cells);
  }

  /** Files it for the windows that cover `cell` and not `unless`. Sight is mutual, so their centres make up the cell's own window. */
  add(value: number, cell: Cell, unless: Cell = NO_CELL): void {
    const { latest, entries } = this;
    const including = this.including.around(cell);
    const excluded = this.excluded.around(unless);
    for (let row = including.top; row <= including.bottom; row++) {
      for (let column = including.left; column <= including.right; column++) {
        if (excluded.covers(row, column)) {
          column = excluded.right;
          continue;
        }
        const centre = including.cellAt(row, column);
        const entry = entries.extend(ENTRY_WIDTH);
        entries.items[entry + CENTRE] = centre;
        entries.items[entry + VALUE] = value;
        entries.items[entry + EARLIER] = latest[centre];
        latest[centre] = entries.length;
      }
    }
  }

  /** Replaces the picks with a window's notes, the latest first. */
  pick(centre: Cell, picks: IntList): void {
    const { items } = this.entries;
    picks.clear();
    for (let end = this.latest[centre]; end !== NO_ENTRY; end = items[end - ENTRY_WIDTH + EARLIER])
      picks.push(items[end - ENTRY_WIDTH + VALUE]);
  }

  clear(): void {
    const { items, length } = this.entries;
    for (let entry = 0; entry < length; entry += ENTRY_WIDTH) this.latest[items[entry + CENTRE]] = NO_ENTRY;
    this.entries.clear();
  }
}
