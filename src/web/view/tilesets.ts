import type { MapDrawing, TilesetDrawing } from '../../client/index.ts';
import type { ArtSource } from '../art/load.ts';
import { channelsOf, paint } from '../art/pixels.ts';
import type { Area } from './setting.ts';

const ID_BITS = 0x0fff_ffff;

type Sheet = HTMLImageElement | HTMLCanvasElement;

/** A part of an image. */
export interface Cutting extends Area {
  readonly image: Sheet;
}

/** One tile of a tileset, whatever way it is flipped. */
export interface TileArt {
  readonly tileset: TilesetDrawing;
  readonly isAbove: boolean;
  at(clockMs: number): Cutting | undefined;
}

function withoutColour(image: HTMLImageElement, colour: string): Sheet {
  const [red, green, blue] = channelsOf(colour);
  return paint(image.width, image.height, ({ context }) => {
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4)
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
    context.putImageData(pixels, 0, 0);
  });
}

/** A Tiled map's own images. */
export class Tilesets {
  private readonly images = new Map<string, Sheet>();
  private readonly tiles = new Map<number, TileArt | undefined>();

  constructor(private readonly drawing: MapDrawing) {}

  /** Gives whether any image loaded. */
  async load(art: ArtSource): Promise<boolean> {
    const loads = this.drawing.tilesets.flatMap(({ image, tiles, transparent }) =>
      [image, ...Object.values(tiles).map((tile) => tile.image)].map(async (path) => {
        const loaded = path && (await art.image(path));
        if (loaded) this.images.set(path, transparent ? withoutColour(loaded, transparent) : loaded);
      }),
    );
    await Promise.all(loads);
    return this.images.size > 0;
  }

  tile(globalId: number): TileArt | undefined {
    const id = globalId & ID_BITS;
    if (!this.tiles.has(id)) this.tiles.set(id, this.find(id));
    return this.tiles.get(id);
  }

  private find(id: number): TileArt | undefined {
    const tileset = this.drawing.tilesets.findLast(({ firstId }) => firstId <= id);
    if (!tileset) return undefined;
    const own = id - tileset.firstId;
    const { animation = [{ tile: own, ms: 1 }], above = false } = tileset.tiles[own] ?? {};
    const frames = animation.map(({ tile, ms }) => ({ ms, cutting: this.cut(tileset, tile) }));
    const lengthMs = frames.reduce((sum, { ms }) => sum + ms, 0);
    const at = (clockMs: number): Cutting | undefined => {
      let leftMs = clockMs % lengthMs;
      for (const { ms, cutting } of frames) {
        leftMs -= ms;
        if (leftMs < 0) return cutting;
      }
      return undefined;
    };
    return { tileset, isAbove: above, at };
  }

  private cut(tileset: TilesetDrawing, tile: number): Cutting | undefined {
    const { columns, margin, spacing, tileWidth, tileHeight, tiles } = tileset;
    const image = this.images.get(tiles[tile]?.image ?? tileset.image ?? '');
    if (!image) return undefined;
    if (tiles[tile]?.image) {
      const [x, y, width, height] = tiles[tile].part ?? [0, 0, image.width, image.height];
      return { image, x, y, width, height };
    }
    // A tileset may leave out the size of its image.
    const across = columns || Math.floor((image.width - margin + spacing) / (tileWidth + spacing));
    const x = margin + (tile % across) * (tileWidth + spacing);
    const y = margin + Math.floor(tile / across) * (tileHeight + spacing);
    return { image, x, y, width: tileWidth, height: tileHeight };
  }
}
