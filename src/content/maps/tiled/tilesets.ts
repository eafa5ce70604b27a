import { posix } from 'node:path';
import { type Place, quoted } from '../../../problems/problems.ts';
import type { TileDrawing, TilesetDrawing } from '../../../protocol/art.ts';
import { imageUrlOf } from '../../art/image-url.ts';
import type { Tileset } from '../../content.ts';
import { beside, readBytes, type Sources } from '../../files/sources.ts';
import { isAbove } from './is-above.ts';
import { readDocument } from './read-document.ts';
import { ID_BITS, type TilesetUse, tilesetShape, type WrittenTile, type WrittenTileset } from './shapes.ts';

/** A tileset apart from the ids that any one map gives it. */
interface Sheet {
  readonly drawing: Omit<Tileset, 'firstId'>;
  readonly style: Omit<TilesetDrawing, keyof Tileset | 'image'>;
  /** The file of each of its images, by the path at which it is given out. */
  readonly images: ReadonlyMap<string, string>;
  readonly alignment: string;
  readonly tiles: ReadonlyMap<number, WrittenTile>;
}

export interface UsedSheet extends Sheet {
  readonly firstId: number;
}

/** Only pictures are given out, so that a map cannot publish any other file, or a script inside an SVG. */
const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;

/** Reads tilesets and their images, each file once however many maps use it. */
export class Tilesets {
  readonly #sheets = new Map<string, Sheet | undefined>();
  readonly #imageUrls = new Map<string, string | undefined>();

  constructor(private readonly sources: Sources) {}

  use(use: TilesetUse, file: string): UsedSheet | undefined {
    const sheet = use.source
      ? this.#external(beside(file, use.source), { file, line: use.line })
      : this.#sheet(use, file);
    return sheet && { ...sheet, firstId: use.firstgid };
  }

  #external(file: string, asked: Place): Sheet | undefined {
    if (!this.#sheets.has(file)) {
      const written = readDocument(this.sources, file, asked, 'tileset', tilesetShape);
      this.#sheets.set(file, written && this.#sheet(written, file));
    }
    return this.#sheets.get(file);
  }

  #sheet(written: WrittenTileset, file: string): Sheet {
    const { image, tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = written;
    const at = { file, line: written.line };
    const images = new Map<string, string>();
    const urlOf = (name: string | undefined): string | undefined => {
      const url = name && this.#imageUrl(beside(file, name), at);
      if (url) images.set(url, beside(file, name));
      return url || undefined;
    };
    const imageUrl = urlOf(image);
    const tiles = written.tiles.map((tile) => [tile.id, tileDrawingOf(tile, urlOf(tile.image))] as const);
    if (!image && !written.tiles.some((tile) => tile.image))
      this.sources.problems.warn({ at, what: 'This tileset has no image, so its tiles are not drawn.' });
    const colour = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(written.transparentcolor ?? '')?.[1];
    // Tiled asks for no margin after the last column.
    const fitting = Math.floor((written.imagewidth - margin + spacing) / (tileWidth + spacing || 1));
    const columns = written.columns ?? Math.min(Math.max(fitting, 0), 0xffff);
    return {
      drawing: { ...(imageUrl && { imageUrl }), tileWidth, tileHeight, columns, margin, spacing },
      style: {
        offsetX: written.tileoffset.x,
        offsetY: written.tileoffset.y,
        fitsGrid: written.tilerendersize === 'grid',
        transparent: colour && `#${colour}`,
        tiles: Object.fromEntries(tiles.filter(([, tile]) => Object.keys(tile).length > 0)),
      },
      images,
      alignment: written.objectalignment,
      tiles: new Map(written.tiles.map((tile) => [tile.id, tile])),
    };
  }

  #imageUrl(file: string, at: Place): string | undefined {
    if (this.#imageUrls.has(file)) return this.#imageUrls.get(file);
    const fault = !IMAGE.test(file)
      ? 'is not a PNG, JPEG, GIF, WebP or BMP file'
      : this.sources.files.size(file) === undefined && 'is missing';
    if (fault)
      this.sources.problems.warn({
        at,
        what: `The image ${quoted(posix.basename(file))} ${fault}, so its tiles are not drawn.`,
      });

    const bytes = fault ? undefined : readBytes(this.sources, file, at);
    const url = bytes && imageUrlOf('tilesets', file, bytes);
    this.#imageUrls.set(file, url);
    return url;
  }
}

function tileDrawingOf(
  { animation, properties, x, y, width, height }: WrittenTile,
  image: string | undefined,
): TileDrawing {
  const frames = animation
    .filter(({ duration }) => duration > 0)
    .map(({ tileid, duration }) => ({ tile: tileid, ms: duration }));
  return {
    ...(frames.length > 0 && { animation: frames }),
    ...(isAbove(properties) && { above: true }),
    ...(image && { image }),
    ...(image && width && height && { part: [x, y, width, height] as const }),
  };
}

/** The tileset that an id belongs to, of a list in order of first id. */
export function sheetOf(sheets: readonly UsedSheet[], gid: number): UsedSheet | undefined {
  return sheets.findLast(({ firstId }) => firstId <= (gid & ID_BITS));
}

/** What a tileset says of one of its tiles, if anything. */
export function tileOf(sheet: UsedSheet, gid: number): WrittenTile | undefined {
  return sheet.tiles.get((gid & ID_BITS) - sheet.firstId);
}
