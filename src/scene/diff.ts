import { NONE, reserve } from '../ecs/columns.ts';
import { type Cell, type Cells, distance, NO_CELL } from '../space/cells.ts';
import { Window } from '../space/window.ts';
import type { WorldView } from '../things/world.ts';
import type { Notes } from './notes.ts';
import { Picks } from './picks.ts';
import { ARRIVAL_WIDTH, DEPARTURE_WIDTH, MOST_EVENTS, type Snapshot } from './snapshot.ts';

/**
 * What a viewer who went from one cell to another must be told. It follows from the two windows alone.
 *
 * Whether a crossing is a move, an add or a remove cannot be predicted, so those loops have no branch:
 * they always write the next place in a list, and then add 1 or 0 to its length. The hot methods are arrow
 * functions, for which V8 compiles `this` and its arrays in as constants.
 */
export class Diff {
  /** The viewer starts from nothing. */
  isReset = false;
  checksum = 0;
  /** In wire form. */
  readonly moves: Picks;
  /** Things. */
  readonly removes: Picks;
  readonly restacks: Picks;
  readonly adds: Picks;
  /** Indexes into the snapshot's events, in the order that they happened. */
  readonly events = new Picks(reserve('i32', MOST_EVENTS));

  private readonly cells: Cells;
  private readonly mostSpeech: number;
  private readonly before: Window;
  private readonly now: Window;

  constructor(
    readonly snapshot: Snapshot,
    { cells, limits }: WorldView,
  ) {
    // Not reserved, as `set` copies slowly from a shared buffer.
    this.moves = new Picks(new Int32Array(limits.entities + 1));
    this.removes = new Picks(reserve('i32', limits.entities + 1));
    this.restacks = new Picks(reserve('i32', limits.entities + 1));
    this.adds = new Picks(reserve('i32', limits.entities + 1));
    this.cells = cells;
    this.mostSpeech = limits.speechPerTick;
    this.before = new Window(cells);
    this.now = new Window(cells);
  }

  /** Entries in all its lists. */
  get size(): number {
    return (
      this.removes.length + this.moves.length + this.restacks.length + this.adds.length + this.events.length
    );
  }

  /** Marks the entries that go into one message. */
  select(first: number, end: number): void {
    let offset = this.removes.select(0, first, end);
    offset = this.moves.select(offset, first, end);
    offset = this.restacks.select(offset, first, end);
    offset = this.adds.select(offset, first, end);
    this.events.select(offset, first, end);
  }

  readonly between = (from: Cell, to: Cell, ignores?: ReadonlySet<string>): void => {
    const before = this.before.around(from);
    const now = this.now.around(to);
    this.isReset = from === NO_CELL;
    this.moves.length =
      this.removes.length =
      this.restacks.length =
      this.adds.length =
      this.events.length =
        0;

    this.sumChecksums();
    this.pickFromKeptCells();
    this.pickArrivals();
    this.pickDepartures();
    if (from !== to) {
      this.pickResidents(now, before, this.adds);
      this.pickResidents(before, now, this.removes);
    }
    if (!this.snapshot.eventsByCell.isEmpty) this.pickEvents(to, ignores);
  };

  private readonly sumChecksums = (): void => {
    const { now } = this;
    const { checksums } = this.snapshot;
    let sum = 0;
    for (let row = now.top; row <= now.bottom; row++) {
      for (let cell = now.cellAt(row, now.left), last = now.cellAt(row, now.right); cell <= last; cell++) {
        sum = (sum + checksums[cell]) | 0;
      }
    }
    this.checksum = sum;
  };

  /** What happened inside the cells that both windows have. */
  private readonly pickFromKeptCells = (): void => {
    const { before, now } = this;
    const { moves, redraws, restacks } = this.snapshot;
    const top = Math.max(before.top, now.top);
    const bottom = Math.min(before.bottom, now.bottom);
    const left = Math.max(before.left, now.left);
    const right = Math.min(before.right, now.right);
    if (left > right) return;
    copyRuns(moves, now, top, bottom, left, right, this.moves);
    if (!redraws.isEmpty) copyRuns(redraws, now, top, bottom, left, right, this.adds);
    if (!restacks.isEmpty) copyRuns(restacks, now, top, bottom, left, right, this.restacks);
  };

  /** An arrival is a move if it stepped from the old window, and otherwise an add. */
  private readonly pickArrivals = (): void => {
    const { now } = this;
    const { top, bottom, left, right } = this.before;
    const { items, start, end } = this.snapshot.arrivals;
    const moves = this.moves.items;
    const adds = this.adds.items;
    let moveCount = this.moves.length;
    let addCount = this.adds.length;
    for (let row = now.top; row <= now.bottom; row++) {
      const last = end[now.cellAt(row, now.right)];
      for (let note = start[now.cellAt(row, now.left)]; note < last; note += ARRIVAL_WIDTH) {
        const isStranger = outside(items[note + 1], top, bottom) | outside(items[note + 2], left, right);
        moves[moveCount] = items[note + 3];
        moveCount += isStranger ^ 1;
        adds[addCount] = items[note] >> 1;
        addCount += isStranger | (items[note] & 1);
      }
    }
    this.moves.length = moveCount;
    this.adds.length = addCount;
  };

  /** A departure is a remove, unless it is in the new window. */
  private readonly pickDepartures = (): void => {
    const { before } = this;
    const { top, bottom, left, right } = this.now;
    const { items, start, end } = this.snapshot.departures;
    const removes = this.removes.items;
    let count = 0;
    for (let row = before.top; row <= before.bottom; row++) {
      const last = end[before.cellAt(row, before.right)];
      for (let note = start[before.cellAt(row, before.left)]; note < last; note += DEPARTURE_WIDTH) {
        removes[count] = items[note];
        count += outside(items[note + 1], top, bottom) | outside(items[note + 2], left, right);
      }
    }
    this.removes.length = count;
  };

  /** All that has stayed in the cells which one window has and the other lacks. */
  private readonly pickResidents = (window: Window, other: Window, picks: Picks): void => {
    const { things, arrivedIn, serial } = this.snapshot;
    const { first, next } = things;
    const { items } = picks;
    let count = picks.length;
    for (let row = window.top; row <= window.bottom; row++) {
      for (let column = window.left; column <= window.right; column++) {
        if (other.covers(row, column)) {
          column = other.right;
          continue;
        }
        for (let thing = first[window.cellAt(row, column)]; thing !== NONE; thing = next[thing]) {
          if (arrivedIn[thing] !== serial) items[count++] = thing;
        }
      }
    }
    picks.length = count;
  };

  private readonly pickEvents = (centre: Cell, ignores: ReadonlySet<string> | undefined): void => {
    const { events, now } = this;
    copyRuns(this.snapshot.eventsByCell, now, now.top, now.bottom, now.left, now.right, events);
    events.sort();
    if (ignores || events.length > this.mostSpeech) this.thinSpeech(centre, ignores);
  };

  /** Leaves out ignored speakers and, in a crowd, all but the nearest. */
  private thinSpeech(centre: Cell, ignores: ReadonlySet<string> | undefined): void {
    const { events, snapshot } = this;
    const { rowOf, columnOf, radius } = this.cells;
    const heard = events.items.slice(0, events.length);
    let allowed = this.mostSpeech;
    events.length = 0;
    for (let ring = 0; ring <= radius; ring++) {
      for (const index of heard) {
        const { cell, speaker } = snapshot.events[index];
        if (distance(columnOf[cell], rowOf[cell], columnOf[centre], rowOf[centre]) !== ring) continue;
        if (speaker === undefined || (!ignores?.has(speaker) && allowed-- > 0))
          events.items[events.length++] = index;
      }
    }
    events.sort();
  }
}

/** 1 or 0, from the sign bit. */
function outside(value: number, least: number, most: number): number {
  return ((value - least) | (most - value)) >>> 31;
}

function copyRuns(
  notes: Notes,
  window: Window,
  top: number,
  bottom: number,
  left: number,
  right: number,
  picks: Picks,
): void {
  const { items, start, end } = notes;
  const picked = picks.items;
  let count = picks.length;
  for (let row = top; row <= bottom; row++) {
    const last = end[window.cellAt(row, right)];
    for (let note = start[window.cellAt(row, left)]; note < last; note++) picked[count++] = items[note];
  }
  picks.length = count;
}
