import type { Place } from '../../../problems/problems.ts';
import { beside, type Sources } from '../../files/sources.ts';
import type { ClassDefaults } from './class-defaults.ts';
import { readDocument } from './read-document.ts';
import { type Properties, templateShape, type WrittenObject } from './shapes.ts';
import { sheetOf, type Tilesets, tileOf, type UsedSheet } from './tilesets.ts';
import { collisionShapesOf, laidOver } from './walls/collision-shapes.ts';
import { isOpenLine, outlineOf, type Point } from './walls/outlines.ts';

/** An object with all that it takes from its template, its tile and its class. */
export interface MapObject {
  readonly at: Place;
  readonly name: string;
  readonly kind: string;
  readonly properties: Properties;
  /** In pixels, before its layer's offset. */
  readonly outline: readonly Point[];
  /** A line has no inside. */
  readonly isLine: boolean;
  /** Its tile's collision shapes, measured as its outline is. */
  readonly shapes: readonly (readonly Point[])[];
}

interface Template {
  readonly object: WrittenObject;
  readonly sheets: readonly UsedSheet[];
}

/** Completes the objects of one map. */
export class Objects {
  readonly #templates = new Map<string, Template | undefined>();

  constructor(
    private readonly sources: Sources,
    private readonly tilesets: Tilesets,
    private readonly classes: ClassDefaults,
    private readonly file: string,
    private readonly sheets: readonly UsedSheet[],
  ) {}

  complete(own: WrittenObject): MapObject {
    const at = { file: this.file, line: own.line };
    const template = own.template ? this.#template(beside(this.file, own.template), at) : undefined;
    const base = template?.object;

    const gid = own.gid ?? base?.gid ?? 0;
    const sheet = gid ? sheetOf(own.gid ? this.sheets : (template?.sheets ?? []), gid) : undefined;
    const tile = sheet && tileOf(sheet, gid);
    const tileAlignment = !sheet || sheet.alignment === 'unspecified' ? 'bottomleft' : sheet.alignment;
    const polyline = own.polyline ?? base?.polyline;
    const kind = [own, base, tile].map((each) => each?.class || each?.type).find(Boolean) ?? '';
    const outline = outlineOf({
      x: own.x,
      y: own.y,
      // To Tiled, a size of 0 is one that is not given.
      width: own.width || base?.width || sheet?.drawing.tileWidth || 0,
      height: own.height || base?.height || sheet?.drawing.tileHeight || 0,
      rotation: own.rotation ?? base?.rotation ?? 0,
      alignment: gid ? tileAlignment : 'topleft',
      ellipse: own.ellipse ?? base?.ellipse,
      polygon: own.polygon ?? base?.polygon ?? polyline,
    });

    return {
      at,
      name: own.name || base?.name || '',
      kind,
      properties: this.classes.under(kind, tile?.properties, base?.properties, own.properties),
      isLine: isOpenLine(polyline),
      outline,
      shapes: sheet && tile ? laidOver(outline, gid, collisionShapesOf(tile, sheet)) : [],
    };
  }

  #template(file: string, asked: Place): Template | undefined {
    if (!this.#templates.has(file)) {
      const written = readDocument(this.sources, file, asked, 'template', templateShape);
      const sheet = written?.tileset && this.tilesets.use(written.tileset, file);
      this.#templates.set(file, written && { object: written.object, sheets: sheet ? [sheet] : [] });
    }
    return this.#templates.get(file);
  }
}
