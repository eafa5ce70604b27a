import type { Tile } from '../content/archetype.ts';
import { facingOf, STEP_X, STEP_Y } from '../content/directions.ts';

/** What planning and walking a route need. */
export type WalkableGrid = Pick<Grid, 'isOpen' | 'canStep' | 'stepsFrom' | 'canRun' | 'hasWall'>;

export type ReadonlyGrid = WalkableGrid &
  Pick<
    Grid,
    'width' | 'height' | 'nearestOpen' | 'isFilled' | 'hasAvoided' | 'isAvoided' | 'isNearAvoided'
  > & {
    readonly closedCount: number;
    readonly opened: ReadonlyGrid;
  };

const NORTH = 0;
const EAST = 2;
const SOUTH = 4;
const WEST = 6;

/**
 * Where one may stand and step in a location. Every room has one, so nothing is allocated until it is needed.
 * Walls and fills are counted: an edge with two shut doors is clear only when both have opened.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** How many obstacles `opened` leaves out. */
  closedCount = 0;
  private blocked: Uint8Array | undefined;
  private walls: Map<number, number> | undefined;
  private fills: Map<number, number> | undefined;
  private avoided: Map<number, number> | undefined;
  /** For each tile, how many avoided tiles touch it, so that a search looks each tile up once. */
  private nearAvoided: Map<number, number> | undefined;
  private openedGrid: Grid | undefined;
  /** Remembers `stepsFrom`. Zero means unknown, so the untouched pages of a large map cost no memory. */
  private knownSteps: Uint8Array | undefined;

  /** The steps that the map alone allows, which the grids made by `bareCopy` learn together. */
  private bareSteps: Uint8Array | undefined;
  private sharesSteps = false;

  /** `blocked` has a byte for each tile, row by row. Worlds share it, so it is never written. */
  constructor(width: number, height: number, blocked?: Uint8Array) {
    this.width = width;
    this.height = height;
    this.blocked = blocked;
  }

  /** A grid for another copy of the map. It shares the steps that it learns until something stands in its way. */
  bareCopy(blocked: Uint8Array | undefined): Grid {
    const copy = new Grid(this.width, this.height, blocked);
    this.bareSteps ??= new Uint8Array(this.width * this.height);
    copy.knownSteps = this.bareSteps;
    copy.sharesSteps = true;
    return copy;
  }

  /** The same ground as if all that can open were open, and nothing were avoided. */
  get opened(): Grid {
    this.openedGrid ??= new Grid(this.width, this.height, this.blocked);
    return this.openedGrid;
  }

  get hasAvoided(): boolean {
    return this.avoided !== undefined && this.avoided.size > 0;
  }

  /** It can be stepped on, but routes go round it. */
  isAvoided(x: number, y: number): boolean {
    return this.holds(this.avoided, x, y);
  }

  isNearAvoided(x: number, y: number): boolean {
    return this.holds(this.nearAvoided, x, y);
  }

  /** By a thing, and not by the map. */
  isFilled(x: number, y: number): boolean {
    return this.holds(this.fills, x, y);
  }

  isOpen(x: number, y: number): boolean {
    if (!this.contains(x, y)) return false;
    const tile = y * this.width + x;
    return !this.blocked?.[tile] && !this.fills?.has(tile);
  }

  canStep(x: number, y: number, dx: number, dy: number): boolean {
    if ((dx === 0 && dy === 0) || !this.contains(x, y)) return false;
    return (this.stepsFrom(x, y) & (1 << facingOf(dx, dy))) !== 0;
  }

  /** The steps allowed from a tile inside the grid, a bit for each facing. */
  stepsFrom(x: number, y: number): number {
    return this.knownSteps?.[y * this.width + x] || this.learnSteps(x, y);
  }

  /** Whether so many steps of one kind can be taken in a row. */
  canRun(x: number, y: number, dx: number, dy: number, steps: number): boolean {
    const { knownSteps, width } = this;
    const facingBit = 1 << facingOf(dx, dy);
    for (let step = 0, tile = y * width + x; step < steps; step++, tile += dy * width + dx) {
      if (knownSteps && (knownSteps[tile] & facingBit) !== 0) continue;
      if ((this.stepsFrom(x + step * dx, y + step * dy) & facingBit) === 0) return false;
    }
    return true;
  }

  /** Only north, east, south and west have an edge for a wall to stand on. */
  hasWall(x: number, y: number, facing: number): boolean {
    return this.walls?.has(this.edgeAt(x, y, facing)) === true;
  }

  addWall(x: number, y: number, facing: number): void {
    this.countWall(x, y, facing, 1);
  }

  removeWall(x: number, y: number, facing: number): void {
    this.countWall(x, y, facing, -1);
  }

  fill(x: number, y: number): void {
    this.countFill(x, y, 1);
  }

  unfill(x: number, y: number): void {
    this.countFill(x, y, -1);
  }

  /** A tile was changed in `blocked`, which is the location's own copy from its first change on. */
  followTile(blocked: Uint8Array, x: number, y: number): void {
    this.blocked = blocked;
    this.forgetStepsAround(x, y);
    this.openedGrid?.followTile(blocked, x, y);
  }

  countAvoided(x: number, y: number, change: 1 | -1): void {
    this.avoided ??= new Map();
    this.nearAvoided ??= new Map();
    count(this.avoided, y * this.width + x, change);
    for (let facing = 0; facing < 8; facing++) {
      const [nearX, nearY] = [x + STEP_X[facing], y + STEP_Y[facing]];
      if (this.contains(nearX, nearY)) count(this.nearAvoided, nearY * this.width + nearX, change);
    }
  }

  /** The tile itself if it is open. A tile outside the grid counts as the nearest one on its border. */
  nearestOpen(x: number, y: number): Tile | undefined {
    const centreX = Math.max(0, Math.min(x, this.width - 1));
    const centreY = Math.max(0, Math.min(y, this.height - 1));

    for (let radius = 0; radius < Math.max(this.width, this.height); radius++) {
      // From the middle of each side out to the corners, so straight neighbours come before diagonal ones.
      for (let along = 0; along <= radius; along = along > 0 ? -along : 1 - along) {
        for (let facing = NORTH; facing <= WEST; facing += 2) {
          const tileX = centreX + STEP_X[facing] * radius - STEP_Y[facing] * along;
          const tileY = centreY + STEP_Y[facing] * radius + STEP_X[facing] * along;
          if (this.isOpen(tileX, tileY)) return { x: tileX, y: tileY };
        }
      }
    }
    return undefined;
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private holds(tiles: Map<number, number> | undefined, x: number, y: number): boolean {
    return this.contains(x, y) && tiles?.has(y * this.width + x) === true;
  }

  /** Both faces of an edge give the same number, and no edge gives -1. */
  private edgeAt(x: number, y: number, facing: number): number {
    if (facing % 2 !== 0 || facing > WEST) return -1;
    const cornerX = facing === EAST ? x + 1 : x;
    const cornerY = facing === SOUTH ? y + 1 : y;
    if (cornerX < 0 || cornerY < 0 || cornerX > this.width || cornerY > this.height) return -1;
    return (cornerY * (this.width + 1) + cornerX) * 2 + (facing === EAST || facing === WEST ? 1 : 0);
  }

  private countWall(x: number, y: number, facing: number, change: number): void {
    const edge = this.edgeAt(x, y, facing);
    if (edge < 0) return;
    this.walls ??= new Map();
    count(this.walls, edge, change);
    this.forgetStepsAround(x, y);
  }

  private countFill(x: number, y: number, change: number): void {
    if (!this.contains(x, y)) return;
    this.fills ??= new Map();
    count(this.fills, y * this.width + x, change);
    this.forgetStepsAround(x, y);
  }

  private forgetStepsAround(x: number, y: number): void {
    if (!this.knownSteps) return;
    if (this.sharesSteps) this.knownSteps = this.knownSteps.slice();
    this.sharesSteps = false;
    for (let nearY = y - 1; nearY <= y + 1; nearY++) {
      for (let nearX = x - 1; nearX <= x + 1; nearX++) {
        if (this.contains(nearX, nearY)) this.knownSteps[nearY * this.width + nearX] = 0;
      }
    }
  }

  private learnSteps(x: number, y: number): number {
    let steps = 0;
    for (let facing = NORTH; facing <= WEST; facing += 2) {
      if (this.canCross(x, y, facing)) steps |= 1 << facing;
    }
    // A diagonal needs both ways round its corner to be clear.
    for (let left = NORTH; left <= WEST; left += 2) {
      const right = (left + 2) % 8;
      if (
        steps & (1 << left) &&
        steps & (1 << right) &&
        this.canCross(x + STEP_X[left], y + STEP_Y[left], right) &&
        this.canCross(x + STEP_X[right], y + STEP_Y[right], left)
      ) {
        steps |= 1 << (left + 1);
      }
    }
    if (steps !== 0) {
      this.knownSteps ??= new Uint8Array(this.width * this.height);
      this.knownSteps[y * this.width + x] = steps;
    }
    return steps;
  }

  private canCross(x: number, y: number, facing: number): boolean {
    return this.isOpen(x + STEP_X[facing], y + STEP_Y[facing]) && !this.hasWall(x, y, facing);
  }
}

function count(counts: Map<number, number>, key: number, change: number): void {
  const total = (counts.get(key) ?? 0) + change;
  if (total > 0) counts.set(key, total);
  else counts.delete(key);
}

/** The facing of a step straight at a tile, else of its east-west part, else of its north-south part, else -1. */
export function chooseStep(
  grid: WalkableGrid,
  x: number,
  y: number,
  towardX: number,
  towardY: number,
): number {
  const dx = Math.sign(towardX - x);
  const dy = Math.sign(towardY - y);
  if (grid.canStep(x, y, dx, dy)) return facingOf(dx, dy);
  if (grid.canStep(x, y, dx, 0)) return facingOf(dx, 0);
  if (grid.canStep(x, y, 0, dy)) return facingOf(0, dy);
  return -1;
}
