import { type Rate, spend, waitFor } from '../problems/rate-limit.ts';
import type { Goal } from '../space/goal.ts';
import type { WalkableGrid } from '../space/grid.ts';
import { Planner } from '../space/planner.ts';
import type { Route } from '../space/route.ts';

/** The part of the budget that is kept for those who seldom search. */
const EXPRESS_SHARE = 0.25;
/** A player who searches no faster than this, in ticks, may use that part. */
const SELDOM: Rate = { burst: 10, every: 5 };
/** However much a player has asked, their allowance is whole again after this long. */
const LONGEST_DEBT_TICKS = 2 * SELDOM.burst * SELDOM.every;

export interface PathBudgetState {
  readonly tick: number;
  readonly firstToWait: number;
  readonly fullAt: readonly number[];
}

/**
 * Shares a tick's budget for searching among the players. A queue, in slot order, gets round to everyone.
 * A crowd that clicks on unreachable tiles makes that queue minutes long, so those who seldom search are served beside it.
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
  /** By slot: the tick at which its allowance under `SELDOM` is whole again. */
  private readonly fullAt: number[] = [];

  constructor(tilesPerTick: number) {
    this.express = new Planner(tilesPerTick * EXPRESS_SHARE);
    this.queue = new Planner(tilesPerTick * (1 - EXPRESS_SHARE));
  }

  /** For a slot that has a new player. */
  reset(slot: number): void {
    this.fullAt[slot] = 0;
  }

  capture(): PathBudgetState {
    return {
      tick: this.tick,
      firstToWait: this.firstToWait,
      fullAt: Array.from(this.fullAt, (at) => at ?? 0),
    };
  }

  restore({ tick, firstToWait, fullAt }: PathBudgetState): void {
    this.tick = tick;
    this.firstToWait = firstToWait;
    for (const [slot, at] of fullAt.entries()) this.fullAt[slot] = at;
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
    const isSeldom = this.countAsking(slot);
    if (isSeldom && this.express.plan(grid, x, y, goal, route) === 'planned') return true;
    if (slot < this.firstInLine) return false;
    if (this.queue.plan(grid, x, y, goal, route) === 'planned') return true;
    if (this.firstToWait < 0) this.firstToWait = slot;
    return false;
  }

  /** Returns whether the slot seldom asks. A search that waits counts too, or the whole queue would qualify. */
  private countAsking(slot: number): boolean {
    const { tick, fullAt } = this;
    const isSeldom = waitFor(SELDOM, fullAt[slot], tick) === 0;
    fullAt[slot] = Math.min(spend(SELDOM, fullAt[slot], tick), tick + LONGEST_DEBT_TICKS);
    return isSeldom;
  }
}
