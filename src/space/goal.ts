import { STEP_X, STEP_Y } from '../content/directions.ts';
import type { WalkableGrid } from './grid.ts';

/** Where a route should end. `x` and `y` are the north-west tile of the footprint. */
export interface Goal {
  /**
   * - `tile`: on it.
   * - `beside`: touching an allowed side with no wall between, never diagonal and never underneath.
   * - `door`: on either face of the edge that the one bit in `sides` names.
   */
  kind: 'tile' | 'beside' | 'door';
  x: number;
  y: number;
  width: number;
  height: number;
  /** Bit 0 is north, 1 east, 2 south and 3 west. */
  sides: number;
}

export function isReached(grid: WalkableGrid, goal: Goal, x: number, y: number): boolean {
  const gapX = gapTo(x, goal.x, goal.width);
  const gapY = gapTo(y, goal.y, goal.height);
  if (gapX + gapY === 0) return goal.kind !== 'beside';
  if (gapX + gapY > 1 || goal.kind === 'tile') return false;

  const side = gapX === 0 ? (y < goal.y ? 0 : 2) : x < goal.x ? 3 : 1;
  if ((goal.sides & (1 << side)) === 0) return false;
  return goal.kind === 'door' || !grid.hasWall(x, y, (side * 2 + 4) % 8);
}

/** How far a coordinate lies outside a span. */
export function gapTo(at: number, start: number, length: number): number {
  return at < start ? start - at : Math.max(0, at - (start + length - 1));
}

/** The x of the tile nearest to `x` among those that touch one side of the footprint. */
export function xBeside(goal: Goal, side: number, x: number): number {
  return besideSpan(x, goal.x, goal.width, STEP_X[side * 2]);
}

export function yBeside(goal: Goal, side: number, y: number): number {
  return besideSpan(y, goal.y, goal.height, STEP_Y[side * 2]);
}

export function clampTo(at: number, start: number, length: number): number {
  return Math.max(start, Math.min(at, start + length - 1));
}

function besideSpan(at: number, start: number, length: number, outward: number): number {
  if (outward === 0) return clampTo(at, start, length);
  return outward < 0 ? start - 1 : start + length;
}
