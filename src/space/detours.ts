import { STEP_X, STEP_Y } from '../content/directions.ts';
import type { Goal } from './goal.ts';
import type { ReadonlyGrid, WalkableGrid } from './grid.ts';

/** A grid as a route sees it: an avoided tile cannot be entered, unless it is the goal. */
class Detours implements WalkableGrid {
  constructor(
    private readonly grid: ReadonlyGrid,
    private readonly goal: Goal,
  ) {}

  isOpen(x: number, y: number): boolean {
    return this.grid.isOpen(x, y) && !this.avoids(x, y);
  }

  hasWall(x: number, y: number, facing: number): boolean {
    return this.grid.hasWall(x, y, facing);
  }

  canStep(x: number, y: number, dx: number, dy: number): boolean {
    return this.grid.canStep(x, y, dx, dy) && !this.avoids(x + dx, y + dy);
  }

  canRun(x: number, y: number, dx: number, dy: number, steps: number): boolean {
    for (let step = 1; step <= steps; step++) if (this.avoids(x + step * dx, y + step * dy)) return false;
    return this.grid.canRun(x, y, dx, dy, steps);
  }

  stepsFrom(x: number, y: number): number {
    let steps = this.grid.stepsFrom(x, y);
    if (!this.grid.isNearAvoided(x, y)) return steps;
    for (let facing = 0; facing < 8; facing++) {
      if (this.avoids(x + STEP_X[facing], y + STEP_Y[facing])) steps &= ~(1 << facing);
    }
    return steps;
  }

  private avoids(x: number, y: number): boolean {
    const { goal } = this;
    return this.grid.isAvoided(x, y) && !(goal.kind === 'tile' && x === goal.x && y === goal.y);
  }
}

/** Most grids have nothing to avoid, and are searched as they are. */
export function withDetours(grid: ReadonlyGrid, goal: Goal): WalkableGrid {
  return grid.hasAvoided ? new Detours(grid, goal) : grid;
}
