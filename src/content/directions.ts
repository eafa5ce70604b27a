/** The first eight run clockwise from north, and their index is a creature's facing. */
export const directions = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
  'up',
  'down',
] as const;

export type Direction = (typeof directions)[number];

export const shortDirections = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw', 'u', 'd'] as const;

/** By index in `directions`. x runs east and y south. */
export const STEP_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1, 0, 0];
export const STEP_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1, 0, 0];

const FACING_BY_STEP: readonly number[] = [7, 0, 1, 6, 4, 2, 5, 4, 3];

export function directionNamed(word: string): Direction | undefined {
  const lower = word.toLowerCase();
  return directions.find((direction, index) => lower === direction || lower === shortDirections[index]);
}

export function opposite(direction: Direction): Direction {
  const index = directions.indexOf(direction);
  return directions[index < 8 ? (index + 4) % 8 : 17 - index];
}

/** The facing after a step of -1, 0 or 1 on each axis. */
export function facingOf(dx: number, dy: number): number {
  return FACING_BY_STEP[(dy + 1) * 3 + dx + 1];
}
