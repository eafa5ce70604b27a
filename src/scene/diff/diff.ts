import { NONE } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { type Cell, type Cells, distance, NO_CELL } from '../../space/cells.ts';
import { ViewWindow } from '../../space/view-window.ts';
import type { CoreView } from '../../world/world.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { NO_JUMP, type TickDelta } from '../snapshot/tick-delta.ts';

/**
 * What a viewer who went from one cell to another must be told: the changes in its old window, and all that is in the
 * cells that it gains. Its client forgets by itself what is then outside the new window.
 */
export class Diff {
  /** The viewer starts from nothing. */
  isReset = false;
  hasNewWindow = false;
  checksum = 0;
  /** The steps to send are those that began in this window. */
  readonly before: ViewWindow;
  readonly now: ViewWindow;
  /** The delta's jumps, by number. */
  readonly removes = new IntList();
  /** Things. */
  readonly adds = new IntList();
  /** The delta's events by number, from the highest: that is the order in which they happened. */
  readonly events = new IntList();

  readonly delta: TickDelta;
  /** The cell and the snapshot that `now` and `checksum` are of. */
  private centre: Cell = NO_CELL;
  private serial = 0;
  private readonly cells: Cells;
  private readonly mostSpeech: number;

  constructor(
    readonly snapshot: Snapshot,
    { cells, limits }: CoreView,
  ) {
    this.delta = snapshot.delta;
    this.cells = cells;
    this.mostSpeech = limits.speechPerTick;
    this.before = new ViewWindow(cells);
    this.now = new ViewWindow(cells);
  }

  between(from: Cell, to: Cell, ignores: ReadonlySet<string> | undefined): void {
    const { delta } = this;
    this.before.around(from);
    this.isReset = from === NO_CELL;
    this.hasNewWindow = from !== to;
    // Frames are written cell by cell, so several in a row often end in the same window.
    if (to !== this.centre || this.snapshot.serial !== this.serial) this.aimAt(to);
    delta.removes.pick(from, this.removes);
    delta.adds.pick(from, this.adds);
    if (this.hasNewWindow) {
      if (this.removes.length > 0) this.dropRemovesInGainedCells();
      this.dropAddsInLostCells();
      this.pickFromGainedCells();
    }
    delta.eventsInView.pick(to, this.events);
    if (ignores || this.events.length > this.mostSpeech) this.thinSpeech(to, ignores);
  }

  private aimAt(centre: Cell): void {
    this.centre = centre;
    this.serial = this.snapshot.serial;
    const now = this.now.around(centre);
    const { checksums } = this.snapshot;
    let sum = 0;
    for (let row = now.top; row <= now.bottom; row++) {
      for (let cell = now.cellAt(row, now.left), last = now.cellAt(row, now.right); cell <= last; cell++) {
        sum = (sum + checksums[cell]) | 0;
      }
    }
    this.checksum = sum;
  }

  /** A thing that jumped into a gained cell stays in view. Without its remove, the client sees the add as a jump. */
  private dropRemovesInGainedCells(): void {
    const { removes, now } = this;
    const cells = this.delta.jumpCells.items;
    let kept = 0;
    for (let index = 0; index < removes.length; index++) {
      const jump = removes.items[index];
      if (!now.contains(cells[jump])) removes.items[kept++] = jump;
    }
    removes.length = kept;
  }

  /** A thing that jumped into a lost cell needs a remove, because the client may have it on a tile that is still seen. */
  private dropAddsInLostCells(): void {
    const { adds, removes, now, delta } = this;
    const { cellOf } = this.snapshot.things;
    let kept = 0;
    for (let index = 0; index < adds.length; index++) {
      const thing = adds.items[index];
      if (now.contains(cellOf[thing])) adds.items[kept++] = thing;
      else if (delta.jumpOf(thing) !== NO_JUMP) removes.push(delta.jumpOf(thing));
    }
    adds.length = kept;
  }

  private pickFromGainedCells(): void {
    const { before, now, adds } = this;
    const { first, next } = this.snapshot.things;
    for (let row = now.top; row <= now.bottom; row++) {
      for (let column = now.left; column <= now.right; column++) {
        if (before.covers(row, column)) {
          column = before.right;
          continue;
        }
        for (let thing = first[now.cellAt(row, column)]; thing !== NONE; thing = next[thing])
          adds.push(thing);
      }
    }
  }

  /** Leaves out ignored speakers and, in a crowd, all but the nearest. */
  private thinSpeech(centre: Cell, ignores: ReadonlySet<string> | undefined): void {
    const { events, delta } = this;
    const { rowOf, columnOf, radius } = this.cells;
    const heard = events.items.slice(0, events.length);
    let allowed = this.mostSpeech;
    events.clear();
    for (let ring = 0; ring <= radius; ring++) {
      for (const event of heard) {
        const cell = delta.events.cellOf(event);
        const speaker = delta.events.speakerOf(event);
        if (distance(columnOf[cell], rowOf[cell], columnOf[centre], rowOf[centre]) !== ring) continue;
        if (speaker === undefined || (!ignores?.has(speaker) && allowed-- > 0)) events.push(event);
      }
    }
    events.items.subarray(0, events.length).sort().reverse();
  }
}
