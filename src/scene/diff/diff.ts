import { NONE, reserve } from '../../ecs/columns.ts';
import { type Cell, type Cells, distance, NO_CELL } from '../../space/cells.ts';
import { Window } from '../../space/window.ts';
import type { CoreView } from '../../world/world.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { MOST_EVENTS, type TickDelta } from '../snapshot/tick-delta.ts';
import { Picks, Span } from './picks.ts';

/**
 * What a viewer who went from one cell to another must be told: the news of its old window, and all that is in the
 * cells that it gains. Its client forgets by itself what is then outside the new window.
 *
 * The hot methods are arrow functions, for which V8 compiles `this` and its arrays in as constants.
 */
export class Diff {
  /** The viewer starts from nothing. */
  isReset = false;
  hasNewWindow = false;
  checksum = 0;
  readonly before: Window;
  readonly now: Window;
  /** Those that began in the old window. They are copied straight from the delta. */
  readonly moves = new Span();
  /** Things. */
  readonly removes: Picks;
  readonly restacks: Picks;
  readonly adds: Picks;
  /** Indexes into the delta's events, from the highest: that is the order in which they happened. */
  readonly events = new Picks(reserve('i32', MOST_EVENTS));

  readonly delta: TickDelta;
  private readonly cells: Cells;
  private readonly mostSpeech: number;

  constructor(
    readonly snapshot: Snapshot,
    { cells, limits }: CoreView,
  ) {
    this.removes = new Picks(reserve('i32', limits.entities + 1));
    this.restacks = new Picks(reserve('i32', limits.entities + 1));
    this.adds = new Picks(reserve('i32', limits.entities + 1));
    this.delta = snapshot.delta;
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
    const { delta } = this;
    this.before.around(from);
    this.now.around(to);
    this.isReset = from === NO_CELL;
    this.hasNewWindow = from !== to;

    this.sumChecksums();
    this.moves.resize(delta.moves.countIn(this.before));
    delta.removes.pick(from, this.removes);
    delta.restacks.pick(from, this.restacks);
    delta.adds.pick(from, this.adds);
    if (this.hasNewWindow) {
      if (this.removes.length > 0) this.dropRemovesInGainedCells();
      this.dropAddsInLostCells();
      this.pickFromGainedCells();
    }
    delta.eventsInView.pick(to, this.events);
    if (ignores || this.events.length > this.mostSpeech) this.thinSpeech(to, ignores);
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

  /** One that jumped there stays in sight, so its add must find it still known. */
  private dropRemovesInGainedCells(): void {
    const { removes, now } = this;
    const { cellOf } = this.snapshot.things;
    let kept = 0;
    for (let index = 0; index < removes.length; index++) {
      const thing = removes.items[index];
      if (!now.contains(cellOf[thing])) removes.items[kept++] = thing;
    }
    removes.resize(kept);
  }

  /** One that jumped there becomes a remove, as it may have left a cell that is still seen. Any other may have a move. */
  private readonly dropAddsInLostCells = (): void => {
    const { adds, removes, now, delta } = this;
    const { cellOf } = this.snapshot.things;
    let kept = 0;
    let removeCount = removes.length;
    for (let index = 0; index < adds.length; index++) {
      const thing = adds.items[index];
      if (now.contains(cellOf[thing])) adds.items[kept++] = thing;
      else if (delta.hasJumped(thing)) removes.items[removeCount++] = thing;
    }
    adds.resize(kept);
    removes.resize(removeCount);
  };

  private readonly pickFromGainedCells = (): void => {
    const { before, now } = this;
    const { first, next } = this.snapshot.things;
    const { items } = this.adds;
    let count = this.adds.length;
    for (let row = now.top; row <= now.bottom; row++) {
      for (let column = now.left; column <= now.right; column++) {
        if (before.covers(row, column)) {
          column = before.right;
          continue;
        }
        for (let thing = first[now.cellAt(row, column)]; thing !== NONE; thing = next[thing])
          items[count++] = thing;
      }
    }
    this.adds.resize(count);
  };

  /** Leaves out ignored speakers and, in a crowd, all but the nearest. */
  private thinSpeech(centre: Cell, ignores: ReadonlySet<string> | undefined): void {
    const { events, delta } = this;
    const { rowOf, columnOf, radius } = this.cells;
    const heard = events.items.slice(0, events.length);
    let allowed = this.mostSpeech;
    let count = 0;
    for (let ring = 0; ring <= radius; ring++) {
      for (const index of heard) {
        const { cell, speaker } = delta.events[index];
        if (distance(columnOf[cell], rowOf[cell], columnOf[centre], rowOf[centre]) !== ring) continue;
        if (speaker === undefined || (!ignores?.has(speaker) && allowed-- > 0)) events.items[count++] = index;
      }
    }
    events.items.subarray(0, count).sort().reverse();
    events.resize(count);
  }
}
