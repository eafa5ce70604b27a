import type { Tile } from '../content/archetype.ts';
import { STEP_X, STEP_Y } from '../content/directions.ts';
import type { ReadonlyGrid } from './grid.ts';

/**
 * Where to put someone back who left from a tile, having last stepped toward `facing`. If a thing has filled the
 * tile since, the nearest open one may be on its far side, so they retrace their steps out of it.
 */
export function returnTile(grid: ReadonlyGrid, x: number, y: number, facing?: number): Tile | undefined {
  if (facing === undefined || !grid.isFilled(x, y)) return grid.nearestOpen(x, y);
  const behind = { x, y };
  while (grid.isFilled(behind.x, behind.y)) {
    behind.x -= STEP_X[facing];
    behind.y -= STEP_Y[facing];
  }
  if (grid.isOpen(behind.x, behind.y)) return behind;
  // They last stepped along a wide doorway, so their side is unknown. They stay, and step off as they choose.
  return grid.stepsFrom(x, y) === 0 ? grid.nearestOpen(x, y) : { x, y };
}
