import { reserve } from '../ecs/columns.ts';
import { type Cell, NO_CELL } from '../space/cells.ts';
import type { Outlet } from './outlet.ts';
import type { Studio } from './viewer.ts';

/**
 * Viewers who are owed nothing and have nothing open. Until something of their own changes they need only a
 * shared frame, which is found here from arrays by slot: reaching a viewer's objects costs more than the frame.
 */
export class Settled {
  /** The cell that the client's copy is of. No cell for a viewer who is not settled. */
  private readonly cells: Int32Array;
  private readonly outlets: (Outlet | undefined)[] = [];

  constructor(private readonly studio: Studio) {
    this.cells = reserve('i32', studio.world.entities.columnLength);
  }

  add(slot: number, cell: Cell, outlet: Outlet): void {
    this.cells[slot] = cell;
    while (this.outlets.length < slot) this.outlets.push(undefined);
    this.outlets[slot] = outlet;
  }

  /** Returns the cell that it had got to, or no cell if it was not settled. */
  remove(slot: number): Cell {
    const cell = this.cells[slot];
    this.cells[slot] = NO_CELL;
    if (cell !== NO_CELL) this.outlets[slot] = undefined;
    return cell;
  }

  /** Returns false, having done nothing, if the viewer needs more than a shared frame. */
  readonly encode = (slot: number): boolean => {
    const { world, snapshot, frames, post } = this.studio;
    const { entityBySlot, cellBySlot, hasNews } = world.players;
    const from = this.cells[slot];
    const to = cellBySlot[slot];
    if (from === NO_CELL || hasNews[slot] === 1 || snapshot.hasNewsOf(entityBySlot[slot])) return false;
    if (from === to && snapshot.bulletin.isQuietAround(to)) return true;
    if (from !== to && !this.isPlainCrossing(slot, from, to)) return false;

    const outlet = this.outlets[slot] as Outlet;
    if (outlet.backlog > world.limits.unsentBytes) return false;
    post.add(frames.between(from, to, slot));
    post.address(outlet);
    this.cells[slot] = to;
    return true;
  };

  private isPlainCrossing(slot: number, from: Cell, to: Cell): boolean {
    const { world, sentChunks } = this.studio;
    const { cells, locations } = world;
    const area = cells.areaOf[to];
    if (cells.areaOf[from] !== area || locations[area + 1].privateDropsMs > 0) return false;
    return sentChunks.areAlike(from, to) || sentChunks.missingAround(slot, to) === NO_CELL;
  }
}
