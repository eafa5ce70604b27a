import type { Goal } from '../space/goal.ts';
import type { WalkableGrid } from '../space/grid.ts';
import { Planner } from '../space/planner.ts';
import type { Route } from '../space/route.ts';

/** The part of the budget that is kept for those who seldom search. */
const EXPRESS_SHARE = 0.25;
/** Seldom is once in this many ticks, after a burst of `SEARCHES_IN_A_BURST`. */
const TICKS_PER_SEARCH = 5;
const SEARCHES_IN_A_BURST = 10;
const BURST_TICKS = TICKS_PER_SEARCH * SEARCHES_IN_A_BURST;

/**
 * Shares a tick's budget for searching among the players. A queue, in slot order, gets round to everyone.
 * A crowd that clicks on islands makes that queue minutes long, so those who seldom search are served beside it.
 */
export class PathBudget {
  /** Has no budget for searching, so it plans only straight lines. */
  private readonly linesOnly = new Planner(0);
  private readonly express: Planner;
  private readonly queue: Planner;
  /** When the queue's budget runs out, the next tick's starts with the first slot that had to wait. */
  private firstInLine = 0;
  private firstToWait = -1;
  private tick = 0;
  /** By slot: the tick by which its searches and waits so far will have been forgotten. */
  private readonly restedTicks: number[] = [];

  constructor(tilesPerTick: number) {
    this.express = new Planner(tilesPerTick * EXPRESS_SHARE);
    this.queue = new Planner(tilesPerTick * (1 - EXPRESS_SHARE));
  }

  welcome(slot: number): void {
    this.restedTicks[slot] = 0;
  }

  startTick(): void {
    this.linesOnly.startTick();
    this.express.startTick();
    this.queue.startTick();
    this.firstInLine = Math.max(0, this.firstToWait);
    this.firstToWait = -1;
    this.tick++;
  }

  /** Returns false if the search must wait. Slots ask in rising order. */
  plan(slot: number, grid: WalkableGrid, x: number, y: number, goal: Goal, route: Route): boolean {
    if (this.linesOnly.plan(grid, x, y, goal, route) === 'planned') return true;
    const isSeldom = this.countAsking(slot) <= BURST_TICKS;
    if (isSeldom && this.express.plan(grid, x, y, goal, route) === 'planned') return true;
    if (slot < this.firstInLine) return false;
    if (this.queue.plan(grid, x, y, goal, route) === 'planned') return true;
    if (this.firstToWait < 0) this.firstToWait = slot;
    return false;
  }

  /** Returns the ticks of rest that the slot then owes. Waiting counts too, or the whole queue would come over. */
  private countAsking(slot: number): number {
    const owed = Math.min(
      2 * BURST_TICKS,
      Math.max(0, this.restedTicks[slot] - this.tick) + TICKS_PER_SEARCH,
    );
    this.restedTicks[slot] = this.tick + owed;
    return owed;
  }
}
