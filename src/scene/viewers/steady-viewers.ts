import { reserve } from '../../ecs/columns.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import { NEW_WINDOWS } from '../../world/players.ts';
import { type Frame, NO_FRAME } from '../diff/frames.ts';
import { queueRoute } from '../encode/encode-route.ts';
import type { Outlet } from './outlet.ts';
import type { EncodeContext, Viewer } from './viewer.ts';

/** In place of a frame, for a viewer in a quiet place. */
const NOTHING_TO_TELL = -1;

/**
 * The fast path for viewers who are up to date. Until something of their own changes they need only their mail and a shared
 * frame, which is found here from arrays by slot. Going through each one's `Viewer` makes a tick of walkers an eighth slower.
 */
export class SteadyViewers {
  /** By slot: the cell that the client's scene is centred on, or no cell for a viewer who is not here. */
  private readonly cells: Int32Array;
  /** By slot: this tick's frame, or no frame for a viewer who needs more than a shared one. */
  private readonly frames: Int32Array;
  private readonly outlets: (Outlet | undefined)[] = [];

  constructor(
    private readonly context: EncodeContext,
    private readonly viewers: readonly (Viewer | undefined)[],
  ) {
    this.cells = reserve('i32', context.world.entities.columnLength);
    this.frames = reserve('i32', context.world.entities.columnLength);
  }

  add(slot: number, cell: Cell, outlet: Outlet): void {
    this.cells[slot] = cell;
    while (this.outlets.length < slot) this.outlets.push(undefined);
    this.outlets[slot] = outlet;
  }

  /** Returns the cell that the client's scene is centred on, or no cell if the viewer was not here. */
  remove(slot: number): Cell {
    const cell = this.cells[slot];
    this.cells[slot] = NO_CELL;
    if (cell !== NO_CELL) this.outlets[slot] = undefined;
    return cell;
  }

  /** Writes the frames of all the slots below `slots`. */
  encode(slots: number): void {
    const { cells, frames: frameBySlot } = this;
    const { world, snapshot, frames } = this.context;
    const { entityBySlot, cellBySlot, news } = world.players;
    for (let slot = 0; slot < slots; slot++) {
      const isSteady =
        cells[slot] !== NO_CELL &&
        (news[slot] & NEW_WINDOWS) === 0 &&
        !snapshot.hasNewsOf(entityBySlot[slot]);
      frameBySlot[slot] = isSteady ? this.orderFrame(slot, cells[slot], cellBySlot[slot]) : NO_FRAME;
    }
    frames.encodeOrdered();
  }

  /** Returns false, having done nothing, if the viewer needs more than its mail and a shared frame. */
  queue(slot: number): boolean {
    const { world, frames, queue } = this.context;
    const frame = this.frames[slot];
    if (frame === NO_FRAME) return false;
    queueRoute(this.context, slot);
    if (world.players.news[slot] !== 0) this.queueMail(slot, frame);
    if (frame !== NOTHING_TO_TELL) queue.add(frames.firstMessageOf(frame), frames.endMessageOf(frame));
    queue.address(this.outlets[slot] as Outlet);
    this.cells[slot] = world.players.cellBySlot[slot];
    return true;
  }

  private queueMail(slot: number, frame: Frame): void {
    const { world, frames } = this.context;
    const isLast = frame === NOTHING_TO_TELL || frames.firstMessageOf(frame) === frames.endMessageOf(frame);
    this.viewers[slot]?.encodeMail(isLast);
    world.players.news[slot] = 0;
  }

  private orderFrame(slot: number, from: Cell, to: Cell): Frame {
    const { world, snapshot, frames } = this.context;
    if (from === to && snapshot.delta.isQuietAround(to)) return NOTHING_TO_TELL;
    if (from !== to && !this.isPlainCrossing(slot, from, to)) return NO_FRAME;
    const isBehind = (this.outlets[slot] as Outlet).backlog > world.limits.unsentBytes;
    return isBehind || frames.ignoredSpeakersOf(slot) ? NO_FRAME : frames.order(from, to);
  }

  private isPlainCrossing(slot: number, from: Cell, to: Cell): boolean {
    const { world, sentChunks } = this.context;
    const { cells, locations, components, players } = world;
    if (cells.areaOf[from] !== cells.areaOf[to]) return false;
    if (locations[components.Locate.parent[players.entityBySlot[slot]]].privateDropsMs > 0) return false;
    return sentChunks.areAlike(from, to) || sentChunks.missingAround(slot, to) === NO_CELL;
  }
}
