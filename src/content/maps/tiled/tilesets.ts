import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { type Place, quoted } from '../../../problems/problems.ts';
import type { Tileset } from '../../content.ts';
import { beside, readBytes, type Sources } from '../../files/sources.ts';
import { readDocument } from './read-document.ts';
import { ID_BITS, type TilesetUse, tilesetShape, type WrittenTile, type WrittenTileset } from './shapes.ts';

/** A tileset apart from the ids that any one map gives it. */
interface Sheet {
  readonly drawing: Omit<Tileset, 'firstId'>;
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
    if (!image)
      this.sources.problems.warn({ at, what: 'This tileset is not one image, so its tiles are not drawn.' });

    const imageFile = image && beside(file, image);
    const imageUrl = imageFile && this.#imageUrl(imageFile, at);
    // Tiled asks for no margin after the last column.
    const fitting = Math.floor((written.imagewidth - margin + spacing) / (tileWidth + spacing || 1));
    const columns = written.columns ?? Math.min(Math.max(fitting, 0), 0xffff);
    return {
      drawing: { ...(imageUrl && { imageFile, imageUrl }), tileWidth, tileHeight, columns, margin, spacing },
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

    // Named by its content, so that a browser may keep it for good and still sees an edit.
    const bytes = fault ? undefined : readBytes(this.sources, file, at);
    const hash = bytes && createHash('sha256').update(bytes).digest('hex').slice(0, 16);
    const url = hash && `/tilesets/${hash}${posix.extname(file).toLowerCase()}`;
    this.#imageUrls.set(file, url);
    return url;
  }
}

/** The tileset that an id belongs to, of a list in order of first id. */
export function sheetOf(sheets: readonly UsedSheet[], gid: number): UsedSheet | undefined {
  return sheets.findLast(({ firstId }) => firstId <= (gid & ID_BITS));
}

/** What a tileset says of one of its tiles, if anything. */
export function tileOf(sheet: UsedSheet, gid: number): WrittenTile | undefined {
  return sheet.tiles.get((gid & ID_BITS) - sheet.firstId);
}
