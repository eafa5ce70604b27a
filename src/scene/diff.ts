import { type Entity, NONE } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';
import { type Cell, type Cells, distance, NO_CELL } from '../space/cells.ts';
import { Window } from '../space/window.ts';
import { NO_NOTE } from './notes.ts';
import { STILL } from './sightings.ts';
import {
  ARRIVAL,
  DEPARTURE,
  EVENT,
  FROM_NOWHERE,
  KIND_BITS,
  REDRAW,
  RESTACK,
  type Snapshot,
} from './snapshot.ts';

const KIND_MASK = (1 << KIND_BITS) - 1;

/**
 * What a viewer who went from one cell to another must be told. It follows from the two windows alone:
 * kept cells give their changes, entered cells give adds, and left cells give removes.
 */
export class Diff {
  /** The viewer starts from nothing. */
  isReset = false;
  checksum = 0;
  /** In wire form. */
  readonly moves = new IntList();
  /** Things. */
  readonly removes = new IntList();
  readonly restacks = new IntList();
  readonly adds = new IntList();
  /** Indexes into the snapshot's events, in the order that they happened. */
  readonly events = new IntList();

  private readonly before: Window;
  private readonly now: Window;

  constructor(
    readonly snapshot: Snapshot,
    private readonly cells: Cells,
    private readonly mostSpeech: number,
  ) {
    this.before = new Window(cells);
    this.now = new Window(cells);
  }

  get isEmpty(): boolean {
    const { moves, removes, restacks, adds, events } = this;
    return (
      !this.isReset && moves.length + removes.length + restacks.length + adds.length + events.length === 0
    );
  }

  between(from: Cell, to: Cell, ignores?: ReadonlySet<string>): void {
    const before = this.before.around(from);
    const now = this.now.around(to);
    const { checksums } = this.snapshot;
    this.clear();
    this.isReset = from === NO_CELL;

    for (let row = now.top; row <= now.bottom; row++) {
      for (let column = now.left; column <= now.right; column++) {
        const cell = now.cellAt(row, column);
        this.checksum = (this.checksum + checksums[cell]) | 0;
        if (before.covers(row, column)) this.keep(cell);
        else this.enter(cell);
      }
    }
    if (from !== to) this.leaveCells();
    if (this.events.length > 0) this.chooseEvents(to, ignores);
  }

  private clear(): void {
    this.checksum = 0;
    this.moves.clear();
    this.removes.clear();
    this.restacks.clear();
    this.adds.clear();
    this.events.clear();
  }

  private keep(cell: Cell): void {
    const { moves, changes } = this.snapshot;
    const steps = moves.pool.items;
    for (let note = moves.first[cell]; note !== NO_NOTE; note = steps[note]) this.moves.push(steps[note + 1]);

    const notes = changes.pool.items;
    for (let note = changes.first[cell]; note !== NO_NOTE; note = notes[note]) {
      const kind = notes[note + 1] & KIND_MASK;
      const subject = notes[note + 1] >> KIND_BITS;
      if (kind === ARRIVAL) this.arrive(subject);
      else if (kind === DEPARTURE) this.depart(subject, notes[note + 2]);
      else if (kind === REDRAW) this.adds.push(subject);
      else if (kind === RESTACK) this.restacks.push(subject);
      else this.events.push(subject);
    }
  }

  private enter(cell: Cell): void {
    const { things, changes, cameFrom } = this.snapshot;
    for (let thing = things.first[cell]; thing !== NONE; thing = things.next[thing]) {
      if (cameFrom[thing] === 0) this.adds.push(thing);
      else this.arrive(thing);
    }
    const notes = changes.pool.items;
    for (let note = changes.first[cell]; note !== NO_NOTE; note = notes[note]) {
      if ((notes[note + 1] & KIND_MASK) === EVENT) this.events.push(notes[note + 1] >> KIND_BITS);
    }
  }

  private leaveCells(): void {
    const { before, now } = this;
    for (let row = before.top; row <= before.bottom; row++) {
      for (let column = before.left; column <= before.right; column++) {
        if (!now.covers(row, column)) this.leave(before.cellAt(row, column));
      }
    }
  }

  /** The viewer knew those that were there before this tick: the ones that stayed, and the ones that departed. */
  private leave(cell: Cell): void {
    const { things, changes, cameFrom } = this.snapshot;
    for (let thing = things.first[cell]; thing !== NONE; thing = things.next[thing]) {
      if (cameFrom[thing] === 0) this.removes.push(thing);
    }
    const notes = changes.pool.items;
    for (let note = changes.first[cell]; note !== NO_NOTE; note = notes[note]) {
      if ((notes[note + 1] & KIND_MASK) === DEPARTURE)
        this.depart(notes[note + 1] >> KIND_BITS, notes[note + 2]);
    }
  }

  /** A move if it came from the old window, and otherwise an add. */
  private arrive(thing: Entity): void {
    const { cameFrom, cameBy, cameRedrawn } = this.snapshot;
    const isKnown = cameFrom[thing] !== FROM_NOWHERE && this.before.contains(cameFrom[thing]);
    if (isKnown && cameBy[thing] !== STILL) this.moves.push(cameBy[thing]);
    if (!isKnown || cameRedrawn[thing] === 1) this.adds.push(thing);
  }

  private depart(thing: Entity, to: Cell): void {
    if (!this.now.contains(to)) this.removes.push(thing);
  }

  /** Leaves out ignored speakers and, in a crowd, all but the nearest. */
  private chooseEvents(centre: Cell, ignores: ReadonlySet<string> | undefined): void {
    const { events } = this;
    if (ignores || events.length > this.mostSpeech) this.thinSpeech(centre, ignores);
    if (events.length > 1) events.items.subarray(0, events.length).sort();
  }

  private thinSpeech(centre: Cell, ignores: ReadonlySet<string> | undefined): void {
    const { events, snapshot } = this;
    const { rowOf, columnOf, radius } = this.cells;
    const heard = events.items.slice(0, events.length).sort();
    let allowed = this.mostSpeech;
    events.clear();
    for (let ring = 0; ring <= radius; ring++) {
      for (const index of heard) {
        const { cell, speaker } = snapshot.events[index];
        if (distance(columnOf[cell], rowOf[cell], columnOf[centre], rowOf[centre]) !== ring) continue;
        if (speaker === undefined || (!ignores?.has(speaker) && allowed-- > 0)) events.push(index);
      }
    }
  }
}
