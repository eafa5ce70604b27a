import { namesLowTerrain } from '../low-terrain.ts';
import { type MapSources, reserveBytes } from '../map-sources.ts';
import type { ClassDefaults } from './class-defaults.ts';
import type { Area, Layer, TileLayer } from './layers.ts';
import type { MapObject } from './objects.ts';
import { runsUnder } from './runs-under.ts';
import { ID_BITS } from './shapes.ts';
import { sheetOf, tileOf, type UsedSheet } from './tilesets.ts';
import { type Classed, flagOf } from './walls/wall-rules.ts';

interface Parts {
  readonly file: string;
  readonly area: Area;
  readonly sheets: readonly UsedSheet[];
  readonly classes: ClassDefaults;
  readonly sources: MapSources;
}

/** What a layer, a tile or an object says about sight. Where nothing says, what is blocked is opaque. */
const UNSAID = 0;
const CLEAR = 1;
const OPAQUE = 2;

function sightOf({ kind, properties }: Classed, name = ''): number {
  const isOpaque = flagOf(properties, 'opaque');
  if (isOpaque !== undefined) return isOpaque ? OPAQUE : CLEAR;
  return namesLowTerrain(kind) || namesLowTerrain(name) ? CLEAR : UNSAID;
}

/** Works out which tiles of one map cannot be seen through. */
export class Opacity {
  #sights: Uint8Array | undefined;
  readonly #objects: { object: MapObject; sight: number }[] = [];
  /** By tile id. Only the tiles that say something are in it. */
  readonly #sightById = new Map<number, number>();

  constructor(private readonly parts: Parts) {
    const { sheets, classes } = parts;
    for (const sheet of sheets) {
      for (const index of sheet.tiles.keys()) {
        const id = sheet.firstId + index;
        const tile = sheetOf(sheets, id) === sheet ? tileOf(sheet, id) : undefined;
        const kind = tile?.class || tile?.type || '';
        const sight = tile && sightOf({ kind, properties: classes.under(kind, tile.properties) });
        if (sight) this.#sightById.set(id, sight);
      }
    }
  }

  /** Returns whether it has an `opaque` of its own, and so a purpose whatever its class. */
  addObject(object: MapObject, layer: Layer): boolean {
    const sight = sightOf(object) || sightOf({ kind: layer.class, properties: layer.properties }, layer.name);
    if (sight) this.#objects.push({ object, sight });
    return object.properties.has('opaque');
  }

  /** From the bottom up. A tile that is drawn over a clear one, as a wall over water, makes it unsaid again. */
  addLayer(layer: TileLayer, isDrawn: boolean): void {
    const { ids, properties, name, line } = layer;
    const layerSight = sightOf({ kind: layer.class, properties }, name);
    if (!layerSight && this.#sightById.size === 0 && !this.#sights) return;
    const sights = this.#reserve(line);
    for (let index = 0; sights && index < ids.length; index++) {
      if (ids[index] === 0) continue;
      const sight = this.#sightById.get(ids[index] & ID_BITS) ?? layerSight;
      if (sight || (isDrawn && sights[index] === CLEAR)) sights[index] = sight;
    }
  }

  /** Undefined if it would be the same as `blocked`. */
  finish(blocked: Uint8Array): Uint8Array | undefined {
    const { area, sources } = this.parts;
    for (const { object, sight } of this.#objects) {
      for (const { x, y, end } of runsUnder(object.outline, object.at, area, sources, 1 / 8))
        this.#reserve(object.at.line)?.fill(sight, y * area.width + x, y * area.width + end);
    }
    const sights = this.#sights;
    for (let index = 0; sights && index < sights.length; index++)
      sights[index] = sights[index] === UNSAID ? blocked[index] : Number(sights[index] === OPAQUE);
    return sights;
  }

  #reserve(line: number): Uint8Array | undefined {
    const { area, sources, file } = this.parts;
    const tiles = area.width * area.height;
    if (!this.#sights && reserveBytes(sources, tiles, { file, line })) this.#sights = new Uint8Array(tiles);
    return this.#sights;
  }
}
