import { facingOf, STEP_X, STEP_Y } from '../content/directions.ts';
import { clampTo, type Goal, gapTo, isReached } from './goal.ts';
import { GoalProbe, missAt, NEAR_ENOUGH, REACHED, USELESS } from './goal-probe.ts';
import type { WalkableGrid } from './grid.ts';
import type { Route } from './route.ts';
import {
  CENTRE,
  HALF,
  PLACE_STEP,
  PLACES,
  PlaceSet,
  SIDE,
  SIDE_BITS,
  stepsLeaving,
} from './search-window.ts';

/** A route to an unreachable goal is shorter than this. */
const TOO_MANY_STEPS = 100;
const NOWHERE = -1;
/** Turns away from the goal, widest first. The last step queued is the first tried, so routes look direct. */
const TURNS = Uint8Array.of(4, 3, 5, 2, 6, 1, 7, 0);

/**
 * A* over the window around a mover. A step raises the estimated length of a route by 0, 1 or 2, so the
 * frontier is a ring of stacks, one for each estimate, and needs no heap.
 */
export class Search {
  private readonly probe = new GoalProbe();
  private readonly seen = new PlaceSet();
  private readonly stepsTo = new Uint16Array(PLACES);
  private readonly enteredFacing = new Uint8Array(PLACES);
  private readonly settled = new PlaceSet();
  private readonly stacks = new Uint16Array(4 * PLACES);
  private readonly heights = new Int32Array(4);
  /** The gap to the goal's footprint, by the window's column and row. */
  private readonly gapsX = new Int32Array(SIDE);
  private readonly gapsY = new Int32Array(SIDE);
  private left = 0;
  private top = 0;
  private endsBeside = false;
  private estimate = 0;
  private tilesVisited = 0;

  /** Fills an empty route, and returns how many tiles that took. */
  run(grid: WalkableGrid, x: number, y: number, goal: Goal, route: Route): number {
    this.start(x, y, goal);
    const isFar = this.isBeyondWindow(goal);
    const end = isFar ? this.findWayToward(grid, goal) : this.findBestEnd(grid, goal);

    if (end !== NOWHERE && end !== CENTRE) {
      this.trace(end, route);
      if (isFar && !isReached(grid, goal, this.xOf(end), this.yOf(end))) route.markPartial();
    }
    return this.tilesVisited;
  }

  private start(x: number, y: number, goal: Goal): void {
    this.left = x - HALF;
    this.top = y - HALF;
    this.endsBeside = goal.kind !== 'tile';
    for (let index = 0; index < SIDE; index++) {
      this.gapsX[index] = gapTo(this.left + index, goal.x, goal.width);
      this.gapsY[index] = gapTo(this.top + index, goal.y, goal.height);
    }
    this.seen.clear();
    this.settled.clear();
    this.heights.fill(0);
    this.tilesVisited = 0;
    this.estimate = this.fewestStepsLeft(HALF, HALF);
    this.queue(CENTRE, 0, this.estimate);
  }

  private isBeyondWindow(goal: Goal): boolean {
    const margin = this.endsBeside ? 1 : 0;
    const column = clampTo(this.left + HALF, goal.x, goal.width) - this.left;
    const row = clampTo(this.top + HALF, goal.y, goal.height) - this.top;
    return Math.min(column, row) < margin || Math.max(column, row) >= SIDE - margin;
  }

  /** The goal itself, or else the tile that misses it least, in the fewest steps. */
  private findBestEnd(grid: WalkableGrid, goal: Goal): number {
    const leastMiss = this.probe.leastMiss(grid, goal, this.left, this.top);
    this.tilesVisited += this.probe.tilesVisited;
    if (leastMiss === USELESS) return NOWHERE;

    let best = NOWHERE;
    let bestMiss = USELESS;
    let bestSteps = 0;
    let lastUsefulEstimate = USELESS;
    for (let place = this.next(); place !== NOWHERE; place = this.next()) {
      if (this.estimate > lastUsefulEstimate) break;
      if (this.gapsX[place & (SIDE - 1)] <= NEAR_ENOUGH && this.gapsY[place >> SIDE_BITS] <= NEAR_ENOUGH) {
        const miss = missAt(grid, goal, this.xOf(place), this.yOf(place));
        if (miss === REACHED) return place;
        const steps = this.stepsTo[place];
        if (steps < TOO_MANY_STEPS && (miss < bestMiss || (miss === bestMiss && steps < bestSteps))) {
          best = place;
          bestMiss = miss;
          bestSteps = steps;
          // Nothing is nearer, and an equally near tile with fewer steps would have come up by this estimate.
          if (miss <= leastMiss) lastUsefulEstimate = steps - 1 + Math.floor(Math.sqrt(miss));
        }
      }
      this.expand(grid, goal, place);
    }
    return best;
  }

  /** Always ends strictly nearer to the goal than it began, so planning again and again comes to a stop. */
  private findWayToward(grid: WalkableGrid, goal: Goal): number {
    let best = CENTRE;
    let bestMiss = this.gapsX[HALF] ** 2 + this.gapsY[HALF] ** 2;
    for (let place = this.next(); place !== NOWHERE; place = this.next()) {
      const column = place & (SIDE - 1);
      const row = place >> SIDE_BITS;
      const miss = this.gapsX[column] ** 2 + this.gapsY[row] ** 2;
      if (miss <= 1 && isReached(grid, goal, this.xOf(place), this.yOf(place))) return place;
      if (miss > 0 && miss < bestMiss) {
        best = place;
        bestMiss = miss;
        if (stepsLeaving(column, row) !== 0) break;
      }
      this.expand(grid, goal, place);
    }
    return best;
  }

  private fewestStepsLeft(column: number, row: number): number {
    const gapX = this.gapsX[column];
    const gapY = this.gapsY[row];
    const gap = Math.max(gapX, gapY);
    return this.endsBeside && gapX !== gapY ? gap - 1 : gap;
  }

  private queue(place: number, steps: number, estimate: number): void {
    this.seen.add(place);
    this.stepsTo[place] = steps;
    const stack = estimate & 3;
    this.stacks[stack * PLACES + this.heights[stack]++] = place;
  }

  /** Settles the most promising place, whose steps are then the fewest possible. */
  private next(): number {
    const { heights, settled } = this;
    for (let emptyStacks = 0; emptyStacks < 3; emptyStacks++, this.estimate++) {
      const stack = this.estimate & 3;
      while (heights[stack] > 0) {
        const place = this.stacks[stack * PLACES + --heights[stack]];
        if (settled.has(place)) continue;
        settled.add(place);
        this.tilesVisited++;
        return place;
      }
    }
    return NOWHERE;
  }

  private expand(grid: WalkableGrid, goal: Goal, place: number): void {
    const column = place & (SIDE - 1);
    const row = place >> SIDE_BITS;
    const x = this.left + column;
    const y = this.top + row;
    const allowed = grid.stepsFrom(x, y) & ~stepsLeaving(column, row);
    const direct = facingOf(x < goal.x ? 1 : x > goal.x ? -1 : 0, y < goal.y ? 1 : y > goal.y ? -1 : 0);
    const steps = this.stepsTo[place] + 1;

    for (let turn = 0; turn < 8; turn++) {
      const facing = (direct + TURNS[turn]) & 7;
      if ((allowed & (1 << facing)) === 0) continue;
      const next = place + PLACE_STEP[facing];
      if (this.seen.has(next) && this.stepsTo[next] <= steps) continue;
      this.enteredFacing[next] = facing;
      this.queue(next, steps, steps + this.fewestStepsLeft(column + STEP_X[facing], row + STEP_Y[facing]));
    }
  }

  /** A waypoint at the end and at every turn. */
  private trace(end: number, route: Route): void {
    let onward = -1;
    for (let place = end; place !== CENTRE; place -= PLACE_STEP[onward]) {
      if (this.enteredFacing[place] !== onward) route.prepend(this.xOf(place), this.yOf(place));
      onward = this.enteredFacing[place];
    }
  }

  private xOf(place: number): number {
    return this.left + (place & (SIDE - 1));
  }

  private yOf(place: number): number {
    return this.top + (place >> SIDE_BITS);
  }
}
