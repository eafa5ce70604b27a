import { STEP_X, STEP_Y } from '../content/directions.ts';

/** A search keeps to a square around the mover, whose tiles are numbered row by row as places. */
export const SIDE_BITS = 7;
export const SIDE = 1 << SIDE_BITS;
export const HALF = SIDE / 2;
export const PLACES = SIDE * SIDE;
export const CENTRE = HALF * SIDE + HALF;

/** What a step adds to a place, by facing. */
export const PLACE_STEP = Int32Array.from(
  { length: 8 },
  (_, facing) => STEP_Y[facing] * SIDE + STEP_X[facing],
);

const NORTHWARD = 0b1000_0011;
const EASTWARD = 0b0000_1110;
const SOUTHWARD = 0b0011_1000;
const WESTWARD = 0b1110_0000;

/** The steps that would leave the window, a bit for each facing. */
export function stepsLeaving(column: number, row: number): number {
  const across = column === 0 ? WESTWARD : column === SIDE - 1 ? EASTWARD : 0;
  const down = row === 0 ? NORTHWARD : row === SIDE - 1 ? SOUTHWARD : 0;
  return across | down;
}

/** A set of places that empties in constant time. */
export class PlaceSet {
  private readonly stamps = new Uint16Array(PLACES);
  private generation = 1;

  has(place: number): boolean {
    return this.stamps[place] === this.generation;
  }

  add(place: number): void {
    this.stamps[place] = this.generation;
  }

  delete(place: number): void {
    this.stamps[place] = 0;
  }

  clear(): void {
    if (++this.generation <= 0xffff) return;
    this.stamps.fill(0);
    this.generation = 1;
  }
}
