import { type Entity, reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import type { PublicEvent } from '../../world/events/events.ts';
import type { CoreWorld } from '../../world/world.ts';
import { CellSteps } from './cell-steps.ts';
import type { Move } from './step-codes.ts';
import { TickEvents } from './tick-events.ts';
import { WindowNotes } from './window-notes.ts';
import type { WireRecords } from './wire-records.ts';

/** In one tick. Onlookers are not told of any after that. */
const MOST_EVENTS = 1 << 20;
export const NO_JUMP = -1;

/** What changed in public in one tick, as it is told to a viewer who stays in its cell. */
export class TickDelta {
  readonly steps: CellSteps;
  readonly events: TickEvents;
  /** Jumps, by number. */
  readonly removes: WindowNotes;
  /** Things. */
  readonly adds: WindowNotes;
  /** Events, by number. */
  readonly eventsInView: WindowNotes;

  // By jump: the thing, the id that it had, and the cell that it went to. Leaving the floor is a jump to no cell.
  private readonly jumpers = new IntList();
  readonly jumpIds: number[] = [];
  readonly jumpCells = new IntList();
  /** By thing: the number of its last jump, which may be of an earlier tick. */
  private readonly lastJump: Int32Array;

  /** Counts ticks. */
  private serial = 0;
  /** By area: the last tick in which anything changed there, so that the many quiet rooms need no diff. */
  private readonly changedIn: Uint32Array;

  constructor(
    private readonly world: CoreWorld,
    records: WireRecords,
    idOf: (thing: Entity) => number,
  ) {
    const { cells, entities } = world;
    this.steps = new CellSteps(records, cells, entities.columnLength);
    this.events = new TickEvents(world, idOf);
    this.removes = new WindowNotes(cells);
    this.adds = new WindowNotes(cells);
    this.eventsInView = new WindowNotes(cells);
    this.lastJump = reserve('i32', entities.columnLength);
    this.changedIn = reserve('u32', cells.count);
  }

  /** The number of its jump in this tick, or `NO_JUMP`. */
  jumpOf(thing: Entity): number {
    const jump = this.lastJump[thing];
    return jump < this.jumpers.length && this.jumpers.items[jump] === thing ? jump : NO_JUMP;
  }

  isQuietAround(cell: Cell): boolean {
    return this.changedIn[this.world.cells.areaOf[cell]] !== this.serial;
  }

  begin(): void {
    this.steps.begin();
    this.events.clear();
    this.removes.clear();
    this.adds.clear();
    this.eventsInView.clear();
    this.jumpers.clear();
    this.jumpCells.clear();
    this.serial++;
  }

  /** A step out of a window needs no remove, because a client forgets what is outside its view. */
  noteMove(creature: Entity, from: Cell, move: Move): void {
    if (this.steps.add(creature, from, move)) this.changedIn[this.world.cells.areaOf[from]] = this.serial;
  }

  /** The thing is sent whole to viewers who see `cell`, unless they also see the cell that it walked from. */
  noteAdd(thing: Entity, cell: Cell, walkedFrom: Cell): void {
    this.file(this.adds, thing, cell, walkedFrom);
  }

  /** The thing is sent whole to viewers who see its new cell, and removed for those who see only its old one. */
  noteJump(thing: Entity, id: number, from: Cell, to: Cell): void {
    const isAdded = this.file(this.adds, thing, to, NO_CELL);
    const isRemoved = this.file(this.removes, this.jumpers.length, from, isAdded ? to : NO_CELL);
    if (!isAdded && !isRemoved) return;
    this.lastJump[thing] = this.jumpers.length;
    this.jumpIds[this.jumpers.length] = id;
    this.jumpers.push(thing);
    this.jumpCells.push(to);
  }

  finish(publicEvents: readonly PublicEvent[]): void {
    const { events, eventsInView } = this;
    this.steps.encode();
    // Backwards, because a window gives its notes the latest first.
    for (let index = Math.min(publicEvents.length, MOST_EVENTS) - 1; index >= 0; index--) {
      if (this.file(eventsInView, events.count, publicEvents[index].cell, NO_CELL))
        events.add(publicEvents[index]);
    }
  }

  /** Returns false if there is nobody to tell: no player sees the cell, or the world has only just been loaded. */
  private file(notes: WindowNotes, value: number, cell: Cell, unless: Cell): boolean {
    const { watch, cells } = this.world;
    if (this.serial === 1 || !watch.isWatched(cell)) return false;
    notes.add(value, cell, unless);
    this.changedIn[cells.areaOf[cell]] = this.serial;
    return true;
  }
}
