import type { Exit, Thing } from '../../client/index.ts';
import type { Picture } from '../art/pixels.ts';
import type { TerrainAt } from '../art/terrains.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export const contains = (area: Area, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** The side of the squares in which the ground is painted and kept, in tiles. */
export const PATCH = 8;

/** Something that is drawn in its turn among the things. */
export interface Upright {
  /** In art pixels. Those further down the screen are drawn over those further up. */
  readonly depth: number;
  draw(): void;
}

/** Tiles that are drawn at every frame, since they may move, overlap, or hide things. */
export interface LiveTiles {
  /** Draws what lies under all things, and gives the rest. `view` is in art pixels. */
  draw(context: CanvasRenderingContext2D, view: Area, clockMs: number): Upright[];
}

/** A place as it is drawn: a map's own tiles, or scenery made up for a room. All its points are tiles. */
export interface Setting {
  readonly isRoom: boolean;
  readonly isDark: boolean;
  /** What the camera keeps to. */
  readonly bounds: Area;
  readonly exits: readonly (Point & { readonly exit: Exit })[];
  readonly terrainAt: TerrainAt;
  readonly liveTiles?: LiveTiles;
  /** Call it when tiles or sprites have changed. */
  forgetTiles?(): void;
  paintPatch(left: number, top: number): Picture;
  /** Where each thing is drawn, by id. One that is left out is not drawn. */
  arrange(things: readonly Thing[]): Map<number, Point>;
}
