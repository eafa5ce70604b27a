import { facingOf } from '../content/directions.ts';

/** What a ray needs to know of a map. */
export interface SightMap {
  isOpaque(x: number, y: number): boolean;
  hasWall(x: number, y: number, facing: number): boolean;
}

/** Whether a ray passes the corner between a tile and its diagonal neighbour, by way of the tile at x + dx, y + dy. */
function isClearBy(map: SightMap, x: number, y: number, dx: number, dy: number, onward: number): boolean {
  return (
    !map.hasWall(x, y, facingOf(dx, dy)) &&
    !map.isOpaque(x + dx, y + dy) &&
    !map.hasWall(x + dx, y + dy, onward)
  );
}

function canCross(map: SightMap, x: number, y: number, dx: number, dy: number): boolean {
  if (dx === 0 || dy === 0) return !map.hasWall(x, y, facingOf(dx, dy));
  return isClearBy(map, x, y, dx, 0, facingOf(0, dy)) || isClearBy(map, x, y, 0, dy, facingOf(dx, 0));
}

/**
 * Follows the line between two tiles' centres through every tile that it touches. Nothing is rounded, so both ends
 * get the same answer. The end tiles hide nothing, and a line exactly through a corner needs only one side clear.
 */
export function isRayClear(map: SightMap, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const across = Math.abs(toX - fromX);
  const down = Math.abs(toY - fromY);
  let x = fromX;
  let y = fromY;
  while (x !== toX || y !== toY) {
    if ((x !== fromX || y !== fromY) && map.isOpaque(x, y)) return false;
    // Negative if the line meets the next column before the next row, and zero at a corner.
    const lead = (2 * Math.abs(x - fromX) + 1) * down - (2 * Math.abs(y - fromY) + 1) * across;
    const dx = lead <= 0 ? Math.sign(toX - x) : 0;
    const dy = lead >= 0 ? Math.sign(toY - y) : 0;
    if (!canCross(map, x, y, dx, dy)) return false;
    x += dx;
    y += dy;
  }
  return true;
}
