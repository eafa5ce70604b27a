import type { Place, Problems } from '../../problems/problems.ts';
import type { Tile } from '../archetype.ts';
import type { TileMap } from '../content.ts';
import type { Direction } from '../directions.ts';

/** A record that a field or a map puts somewhere. */
export interface WrittenPlacement {
  readonly ref: string;
  readonly outOfPlay: boolean;
  readonly tile?: Tile;
  readonly at: Place;
}

export interface WrittenExit {
  readonly direction: Direction;
  readonly ref: string;
  readonly from?: Tile;
  readonly arrival?: Tile;
  readonly at: Place;
}

/** What the objects of a map add to its location. */
export interface Marks {
  readonly placements: WrittenPlacement[];
  readonly exits: WrittenExit[];
  readonly starts: { readonly tile: Tile; readonly at: Place }[];
}

export const ROOM_TILE: Tile = { x: 0, y: 0 };

/** A map as linking sees it. */
export class LoadedMap {
  readonly #nearest = new Map<number, Tile>();

  constructor(
    readonly map: TileMap,
    readonly marks: Marks = { placements: [], exits: [], starts: [] },
  ) {}

  has({ x, y }: Tile): boolean {
    return x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
  }

  isOpen(tile: Tile): boolean {
    return this.has(tile) && this.map.blocked[tile.y * this.map.width + tile.x] === 0;
  }

  /** Reports a tile that is off the map, or blocked unless that is allowed. */
  accepts(tile: Tile, subject: string, at: Place, problems: Problems, mayBeBlocked = false): boolean {
    if (mayBeBlocked ? this.has(tile) : this.isOpen(tile)) return true;
    const { width, height } = this.map;
    const what = `${subject} is at ${tile.x},${tile.y}, which is ${this.has(tile) ? 'blocked' : 'off the map'}.`;
    const range = `The map runs from 0,0 to ${width - 1},${height - 1}.`;
    problems.error({ at, what, fix: this.has(tile) ? this.#openNeighbour(tile) : range });
    return false;
  }

  /** The open tile nearest to the middle of the map or, given a step, to the middle of that edge. */
  openTile(dx = 0, dy = 0): Tile {
    const key = dy * 3 + dx;
    const x = Math.floor(((this.map.width - 1) * (dx + 1)) / 2);
    const y = Math.floor(((this.map.height - 1) * (dy + 1)) / 2);
    const tile = this.#nearest.get(key) ??
      this.#search({ x, y }, Math.max(this.map.width, this.map.height)) ?? { x, y };
    this.#nearest.set(key, tile);
    return tile;
  }

  /** Whether a step that way leaves the map from any open tile. */
  hasOpenEdge(dx: number, dy: number): boolean {
    const { width, height } = this.map;
    for (let y = 0; dx !== 0 && y < height; y++)
      if (this.isOpen({ x: dx > 0 ? width - 1 : 0, y })) return true;
    for (let x = 0; dy !== 0 && x < width; x++)
      if (this.isOpen({ x, y: dy > 0 ? height - 1 : 0 })) return true;
    return false;
  }

  #openNeighbour(tile: Tile): string | undefined {
    const open = this.#search(tile, 3);
    return open && `The nearest open tile is ${open.x},${open.y}.`;
  }

  /** In growing squares, each from the middle of its sides to its corners. */
  #search({ x, y }: Tile, reach: number): Tile | undefined {
    for (let ring = 0; ring <= reach; ring++) {
      for (let along = 0; along <= ring; along++) {
        for (let turn = 0; turn < 8; turn++) {
          const far = turn & 1 ? -ring : ring;
          const near = turn & 2 ? -along : along;
          const tile = turn & 4 ? { x: x + far, y: y + near } : { x: x + near, y: y + far };
          if (this.isOpen(tile)) return tile;
        }
      }
    }
    return undefined;
  }
}
