import type { Level, MapDrawing } from '../../client/index.ts';
import { TILE } from '../art/pixels.ts';
import type { Area, LiveTiles, Point, Upright } from './setting.ts';
import type { Cutting, TileArt, Tilesets } from './tilesets.ts';

const [FLIPS_ACROSS, FLIPS_DOWN, FLIPS_DIAGONALLY] = [0x8000_0000, 0x4000_0000, 0x2000_0000];
/** No client has the tiles that are further than this outside its view. */
const FURTHEST_REACH = 32;

/** The canvas transform of a tile about its middle. Tiled swaps the axes first, and then flips. */
function flipsOf(globalId: number): [number, number, number, number] {
  const across = globalId & FLIPS_ACROSS ? -1 : 1;
  const down = globalId & FLIPS_DOWN ? -1 : 1;
  return globalId & FLIPS_DIAGONALLY ? [0, down, across, 0] : [across, 0, 0, down];
}

/** A tile in its place, which is in art pixels. */
interface Placed extends Area {
  readonly cutting: Cutting;
  readonly globalId: number;
  readonly opacity: number;
}

function drawTile(context: CanvasRenderingContext2D, placed: Placed): void {
  const { cutting, globalId, x, y, width, height } = placed;
  const source = [cutting.image, cutting.x, cutting.y, cutting.width, cutting.height] as const;
  context.globalAlpha = placed.opacity;
  if (globalId < FLIPS_DIAGONALLY) {
    context.drawImage(...source, x, y, width, height);
  } else {
    const [across, down] = globalId & FLIPS_DIAGONALLY ? [height, width] : [width, height];
    context.save();
    context.transform(...flipsOf(globalId), x + width / 2, y + height / 2);
    context.drawImage(...source, -across / 2, -down / 2, across, down);
    context.restore();
  }
  context.globalAlpha = 1;
}

const overlaps = (one: Area, other: Area): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** The tiles from `start` to `end`, which are in art pixels, and `reach` more on each side. */
function span(start: number, end: number, reach: number, isReversed: boolean): number[] {
  const first = Math.floor(start / TILE) - reach;
  const all = Array.from({ length: Math.ceil(end / TILE) + reach - first }, (_, index) => first + index);
  return isReversed ? all.reverse() : all;
}

/** Draws a Tiled map as its editor does, with things among its layers. */
export class TiledLayers implements LiveTiles {
  /** How many tiles from its own a tile may be drawn. */
  private readonly reach: number;
  /** With no layer that is sorted, the tall tiles of the last one under things are. */
  private readonly tallLayer: number;

  constructor(
    private readonly drawing: MapDrawing,
    private readonly tilesets: Tilesets,
    private readonly layersAt: (x: number, y: number) => readonly number[] | undefined,
  ) {
    const { layers, tileWidth, tileHeight } = drawing;
    const grid = Math.min(tileWidth, tileHeight);
    const shiftOf = (part: { offsetX: number; offsetY: number }): number =>
      Math.max(Math.abs(part.offsetX), Math.abs(part.offsetY));
    const spills = drawing.tilesets.map(
      (each) => Math.max(each.tileWidth, each.tileHeight) - grid + shiftOf(each),
    );
    const pixels = Math.max(0, ...spills) + Math.max(0, ...layers.map(shiftOf));
    this.reach = Math.min(FURTHEST_REACH, Math.ceil(pixels / grid));
    const hasSorted = layers.some(({ level }) => level === 'sorted');
    this.tallLayer = hasSorted
      ? -1
      : layers.findLastIndex(({ level }, index) => index > 0 && level === 'below');
  }

  draw(context: CanvasRenderingContext2D, view: Area, clockMs: number): Upright[] {
    const cells = this.cellsNear(view);
    const uprights: Upright[] = [];
    const above: Placed[] = [];
    for (let layer = 0; layer < this.drawing.layers.length; layer++) {
      for (const cell of cells) {
        const globalId = cell.ids[layer];
        const art = globalId ? this.tilesets.tile(globalId) : undefined;
        const placed = art && this.place(art, globalId, layer, cell, clockMs);
        if (!placed || !overlaps(placed, view)) continue;
        const level = this.levelOf(art, layer, placed);
        if (level === 'below') drawTile(context, placed);
        else if (level === 'above') above.push(placed);
        // A little short of its row's feet, so that whoever stands on that row is in front.
        else uprights.push({ depth: (cell.y + 1) * TILE - 3, draw: () => drawTile(context, placed) });
      }
    }
    const drawAbove = (): void => {
      for (const placed of above) drawTile(context, placed);
    };
    return [...uprights, { depth: Number.MAX_VALUE, draw: drawAbove }];
  }

  private cellsNear({ x, y, width, height }: Area): (Point & { readonly ids: readonly number[] })[] {
    const { renderOrder } = this.drawing;
    const columns = span(x, x + width, this.reach, renderOrder.startsWith('left'));
    const cells = [];
    for (const row of span(y, y + height, this.reach, renderOrder.endsWith('up'))) {
      for (const column of columns) {
        const ids = this.layersAt(column, row);
        if (ids) cells.push({ x: column, y: row, ids });
      }
    }
    return cells;
  }

  private levelOf({ isAbove }: TileArt, layer: number, { height }: Placed): Level {
    if (isAbove) return 'above';
    return layer === this.tallLayer && height > TILE ? 'sorted' : this.drawing.layers[layer].level;
  }

  /** A tile stands on the bottom left corner of its square. */
  private place(
    { tileset, at }: TileArt,
    globalId: number,
    layer: number,
    cell: Point,
    clockMs: number,
  ): Placed | undefined {
    const cutting = at(clockMs);
    if (!cutting) return undefined;
    const { tileWidth, tileHeight, layers } = this.drawing;
    const { offsetX, offsetY, opacity } = layers[layer];
    const isTurned = (globalId & FLIPS_DIAGONALLY) !== 0;
    const width = tileset.fitsGrid ? TILE : ((isTurned ? cutting.height : cutting.width) * TILE) / tileWidth;
    const height = tileset.fitsGrid
      ? TILE
      : ((isTurned ? cutting.width : cutting.height) * TILE) / tileHeight;
    const x = (cell.x + (offsetX + tileset.offsetX) / tileWidth) * TILE;
    const y = (cell.y + 1 + (offsetY + tileset.offsetY) / tileHeight) * TILE - height;
    return { cutting, globalId, opacity, x, y, width, height };
  }
}
