import { clampTo, type Goal, isReached, xBeside, yBeside } from './goal.ts';
import type { WalkableGrid } from './grid.ts';
import type { Route } from './route.ts';
import { Search } from './search.ts';
import { HALF } from './search-window.ts';

/** Setting up a search takes about as long as visiting this many tiles. */
const SEARCH_OVERHEAD_TILES = 16;

/** Makes every route in a world. A route depends only on the grid, the start and the goal. */
export class Planner {
  private readonly tilesPerTick: number;
  private searchTilesLeft: number;
  /** Made on first use: a world of rooms never searches. */
  private search: Search | undefined;
  private readonly lineEnd = { x: 0, y: 0 };

  constructor(tilesPerTick: number) {
    this.tilesPerTick = tilesPerTick;
    this.searchTilesLeft = tilesPerTick;
  }

  startTick(): void {
    this.searchTilesLeft = this.tilesPerTick;
  }

  /**
   * An empty route means no movement. On `wait` the tick's budget is spent and the route is left as it was.
   * A search that has begun always finishes, so the first to ask in a tick never waits.
   */
  plan(grid: WalkableGrid, x: number, y: number, goal: Goal, route: Route): 'planned' | 'wait' {
    if (isReached(grid, goal, x, y)) {
      route.clear();
      return 'planned';
    }

    if (this.planLine(grid, x, y, goal, route)) return 'planned';
    if (this.searchTilesLeft <= 0) return 'wait';
    route.clear();
    this.search ??= new Search();
    this.searchTilesLeft -= SEARCH_OVERHEAD_TILES + this.search.run(grid, x, y, goal, route);
    return 'planned';
  }

  /** A long line is checked a window at a time as it is walked, so no one request can cost a whole map's width. */
  private planLine(grid: WalkableGrid, x: number, y: number, goal: Goal, route: Route): boolean {
    const end = this.lineEnd;
    const isLong = this.aimLine(goal, x, y) > HALF;
    if (!isReached(grid, goal, end.x, end.y) || !grid.isOpen(end.x, end.y)) return false;
    const toX = clampTo(end.x, x - HALF, 2 * HALF + 1);
    const toY = clampTo(end.y, y - HALF, 2 * HALF + 1);
    if (!isLineClear(grid, x, y, toX, toY)) return false;

    route.clear();
    route.prepend(toX, toY);
    if (isLong) route.markPartial();
    return true;
  }

  /** Sets `lineEnd` to where the route would end on open ground, and returns the steps to there. */
  private aimLine(goal: Goal, x: number, y: number): number {
    const end = this.lineEnd;
    end.x = clampTo(x, goal.x, goal.width);
    end.y = clampTo(y, goal.y, goal.height);
    let fewest = goal.kind === 'beside' ? Infinity : Math.max(Math.abs(end.x - x), Math.abs(end.y - y));
    if (goal.kind === 'tile') return fewest;

    for (let side = 0; side < 4; side++) {
      if ((goal.sides & (1 << side)) === 0) continue;
      const sideX = xBeside(goal, side, x);
      const sideY = yBeside(goal, side, y);
      const steps = Math.max(Math.abs(sideX - x), Math.abs(sideY - y));
      if (steps >= fewest) continue;
      fewest = steps;
      end.x = sideX;
      end.y = sideY;
    }
    return fewest;
  }
}

/** The way that a walker steps straight at a tile: diagonally until level with it, then straight on. */
function isLineClear(grid: WalkableGrid, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const across = Math.abs(toX - fromX);
  const down = Math.abs(toY - fromY);
  const dx = Math.sign(toX - fromX) | 0;
  const dy = Math.sign(toY - fromY) | 0;
  const diagonal = Math.min(across, down);
  if (!grid.canRun(fromX, fromY, dx, dy, diagonal)) return false;
  const x = fromX + dx * diagonal;
  const y = fromY + dy * diagonal;
  return across > down ? grid.canRun(x, y, dx, 0, across - down) : grid.canRun(x, y, 0, dy, down - across);
}
