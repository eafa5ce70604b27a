import { type Place, quoted } from '../../problems/problems.ts';
import { Ground } from '../ground.ts';
import { type MapSources, reserveBytes, reserveTiles } from '../map-sources.ts';
import { decodeTiles } from './decode-tiles.ts';
import { blockUnder, mark } from './mark-objects.ts';
import { type MapObject, Objects } from './objects.ts';
import { readDocument } from './read-document.ts';
import {
  ID_BITS,
  mapShape,
  saysBlocked,
  type WrittenChunk,
  type WrittenLayer,
  type WrittenMap,
} from './shapes.ts';
import type { Tilesets, UsedSheet } from './tilesets.ts';

/** A layer with what it takes from the groups around it. */
interface Layer extends WrittenLayer {
  readonly blocks: boolean;
}

/** The part of Tiled's grid that becomes the map. */
interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Of an object's corners and properties, which a template can give it by the thousand. */
const BYTES_PER_PART = 64;
const TOP = { visible: true, blocks: false, offsetx: 0, offsety: 0 };

export function readTiledMap(
  file: string,
  asked: Place,
  sources: MapSources,
  tilesets: Tilesets,
): Ground | undefined {
  const written = readDocument(sources, file, asked, 'map', mapShape);
  if (!written) return undefined;
  const at = { file, line: written.line };
  if (written.orientation !== 'orthogonal') {
    const what = `This map is ${quoted(written.orientation)}, not a square grid.`;
    sources.problems.error({ at, what, fix: 'Only orthogonal maps can be used.' });
    return undefined;
  }

  const layers = flatten(written.layers, TOP);
  const area = areaOf(written, layers);
  const used = written.tilesets.map((use) => tilesets.use(use, file));
  if (!used.every((sheet) => sheet !== undefined) || !reserveTiles(sources, area, 1, at)) return undefined;
  const sheets = used.sort((a, b) => a.firstId - b.firstId);

  const blocked = new Uint8Array(area.width * area.height);
  const blockingIds = blockingIdsOf(sheets);
  const drawn: Uint32Array[] = [];
  for (const layer of layers.filter(({ type }) => type === 'tilelayer')) {
    const ids = readTiles(layer, area, file, sources);
    if (!ids) return undefined;
    if (layer.visible) drawn.push(ids);
    if (!layer.blocks && blockingIds.size === 0) continue;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index] & ID_BITS;
      if (id !== 0 && (layer.blocks || blockingIds.has(id))) blocked[index] = 1;
    }
  }

  const { width, height } = area;
  const drawings = sheets.map(({ firstId, drawing }) => ({ firstId, ...drawing }));
  const ground = new Ground({ width, height, blocked, layers: drawn, terrains: [], tilesets: drawings });
  addObjects(ground, layers, written, area, new Objects(sources, tilesets, file, sheets), sources);
  return ground;
}

function flatten(layers: readonly WrittenLayer[], group: typeof TOP): Layer[] {
  return layers.flatMap((written) => {
    const layer = {
      ...written,
      visible: group.visible && written.visible,
      blocks:
        group.blocks || saysBlocked(written.properties) || written.name.trim().toLowerCase() === 'collision',
      offsetx: group.offsetx + written.offsetx,
      offsety: group.offsety + written.offsety,
    };
    return layer.type === 'group' ? flatten(layer.layers ?? [], layer) : [layer];
  });
}

/** An infinite map reaches as far as its chunks. It keeps Tiled's 0,0 unless some lie above or left of that. */
function areaOf({ infinite, width, height }: WrittenMap, layers: readonly Layer[]): Area {
  const chunks = layers.flatMap((layer) => layer.chunks ?? []);
  if (!infinite || chunks.length === 0) return { x: 0, y: 0, width, height };
  const x = chunks.reduce((least, chunk) => Math.min(least, chunk.x), 0);
  const y = chunks.reduce((least, chunk) => Math.min(least, chunk.y), 0);
  return {
    x,
    y,
    width: chunks.reduce((most, chunk) => Math.max(most, chunk.x + chunk.width - x), 0),
    height: chunks.reduce((most, chunk) => Math.max(most, chunk.y + chunk.height - y), 0),
  };
}

function blockingIdsOf(sheets: readonly UsedSheet[]): Set<number> {
  const ids = new Set<number>();
  for (const { firstId, tiles } of sheets) {
    for (const [id, tile] of tiles) if (saysBlocked(tile.properties)) ids.add(firstId + id);
  }
  return ids;
}

function readTiles(layer: Layer, area: Area, file: string, sources: MapSources): Uint32Array | undefined {
  const { line, data } = layer;
  if (!reserveBytes(sources, area.width * area.height * 4, { file, line })) return undefined;
  const decode = (chunk: WrittenChunk): Uint32Array | undefined => {
    try {
      const { x, y, width, height } = chunk;
      const fits =
        x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height;
      if (!fits) throw new Error('a chunk lies outside the map');
      return decodeTiles(chunk.data, layer, width * height);
    } catch (error) {
      const what = `The layer ${quoted(layer.name)} cannot be read: ${(error as Error).message}.`;
      sources.problems.error({ at: { file, line: chunk.line }, what });
      return undefined;
    }
  };
  if (!layer.chunks && data !== undefined && (typeof data !== 'string' || data.trim() !== '')) {
    return decode({ ...area, line, data });
  }

  const ids = new Uint32Array(area.width * area.height);
  for (const chunk of layer.chunks ?? []) {
    const part =
      reserveBytes(sources, chunk.width * chunk.height, { file, line: chunk.line }) && decode(chunk);
    if (!part) return undefined;
    for (let row = 0; row < chunk.height; row++) {
      const offset = (chunk.y - area.y + row) * area.width + chunk.x - area.x;
      ids.set(part.subarray(row * chunk.width, (row + 1) * chunk.width), offset);
    }
  }
  return ids;
}

/** All that blocks comes first, since a start or an exit keeps only its open tiles. */
function addObjects(
  ground: Ground,
  layers: readonly Layer[],
  { tilewidth, tileheight }: WrittenMap,
  area: Area,
  objects: Objects,
  sources: MapSources,
): void {
  const marked: MapObject[] = [];
  for (const layer of layers) {
    for (const written of layer.objects) {
      const inPixels = objects.complete(written);
      const parts = inPixels.outline.length + inPixels.properties.size;
      if (!reserveBytes(sources, parts * BYTES_PER_PART, inPixels.at)) return;
      const outline = inPixels.outline.map(({ x, y }) => ({
        x: (x + layer.offsetx) / tilewidth - area.x,
        y: (y + layer.offsety) / tileheight - area.y,
      }));
      const object = { ...inPixels, outline };
      const blocks = layer.blocks || saysBlocked(object.properties);
      if (blocks) blockUnder(object, ground, sources);
      if (!layer.blocks || object.properties.has('ref')) marked.push(object);
    }
  }
  for (const object of marked) mark(object, ground, sources);
}
