import { type Goal, gapTo, isReached } from './goal.ts';
import type { WalkableGrid } from './grid.ts';
import { HALF, PLACE_STEP, PLACES, PlaceSet, SIDE, SIDE_BITS, stepsLeaving } from './search-window.ts';

/** A route to an unreachable goal ends no farther from it than this. */
export const NEAR_ENOUGH = 10;
/** Ground that spreads farther than this from the goal is assumed to join the mover's. */
const LARGEST_POCKET = 24;

export const REACHED = -1;
export const USELESS = 2 ** 30 - 1;

/** How badly a route that ended here would miss: `REACHED`, the squared distance to the goal, or `USELESS`. */
export function missAt(grid: WalkableGrid, goal: Goal, x: number, y: number): number {
  const gapX = gapTo(x, goal.x, goal.width);
  const gapY = gapTo(y, goal.y, goal.height);
  if (gapX > NEAR_ENOUGH || gapY > NEAR_ENOUGH) return USELESS;
  if (gapX + gapY <= 1 && isReached(grid, goal, x, y)) return REACHED;
  return gapX + gapY === 0 ? USELESS : gapX * gapX + gapY * gapY;
}

/**
 * Looks around a goal for the best that a search could hope for. Most unreachable goals are in a wall or a shut
 * house: knowing that, the search stops outside it, where it would otherwise flood the whole window.
 */
export class GoalProbe {
  tilesVisited = 0;
  private readonly sealed = new PlaceSet();
  private readonly flooded = new Uint16Array(PLACES);
  private readonly pending = new Uint16Array(PLACES);

  /** No tile that the mover can walk to misses by less. `left` and `top` are the window's corner. */
  leastMiss(grid: WalkableGrid, goal: Goal, left: number, top: number): number {
    this.sealed.clear();
    this.tilesVisited = 0;
    let least = USELESS;

    for (let radius = goal.kind === 'tile' ? 0 : 1; radius <= NEAR_ENOUGH; radius++) {
      const lastX = Math.min(goal.x + goal.width - 1 + radius, left + SIDE - 1);
      const lastY = Math.min(goal.y + goal.height - 1 + radius, top + SIDE - 1);
      for (let y = Math.max(goal.y - radius, top); y <= lastY; y++) {
        for (let x = Math.max(goal.x - radius, left); x <= lastX; x++) {
          this.tilesVisited++;
          const place = (y - top) * SIDE + x - left;
          if (this.sealed.has(place) || !grid.isOpen(x, y)) continue;
          const miss = missAt(grid, goal, x, y);
          if (miss < least && this.leadsOut(grid, goal, left, top, place)) least = miss;
        }
      }
      if (least <= (radius + 1) ** 2) break;
    }
    return least;
  }

  /** Floods depth first, which leaves open ground soonest. A pocket that it fills stays marked as sealed. */
  private leadsOut(grid: WalkableGrid, goal: Goal, left: number, top: number, start: number): boolean {
    const { sealed, flooded, pending } = this;
    let floodedCount = 0;
    let pendingCount = 0;
    sealed.add(start);
    flooded[floodedCount++] = pending[pendingCount++] = start;

    while (pendingCount > 0) {
      const place = pending[--pendingCount];
      const column = place & (SIDE - 1);
      const row = place >> SIDE_BITS;
      this.tilesVisited++;
      if (
        (Math.abs(column - HALF) <= 1 && Math.abs(row - HALF) <= 1) ||
        gapTo(left + column, goal.x, goal.width) > LARGEST_POCKET ||
        gapTo(top + row, goal.y, goal.height) > LARGEST_POCKET
      ) {
        for (let index = 0; index < floodedCount; index++) sealed.delete(flooded[index]);
        return true;
      }

      // A diagonal step joins nothing that two straight ones do not.
      const steps = grid.stepsFrom(left + column, top + row) & ~stepsLeaving(column, row);
      for (let facing = 0; facing < 8; facing += 2) {
        const next = place + PLACE_STEP[facing];
        if ((steps & (1 << facing)) === 0 || sealed.has(next)) continue;
        sealed.add(next);
        flooded[floodedCount++] = pending[pendingCount++] = next;
      }
    }
    return false;
  }
}
