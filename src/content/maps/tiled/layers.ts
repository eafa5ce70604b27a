import { quoted } from '../../../problems/problems.ts';
import { type MapSources, reserveBytes } from '../map-sources.ts';
import type { ClassDefaults } from './class-defaults.ts';
import { decodeTiles } from './decode-tiles.ts';
import { isAbove } from './is-above.ts';
import type { WrittenChunk, WrittenLayer, WrittenMap } from './shapes.ts';
import { LayerRole, type WallRules } from './walls/wall-rules.ts';

/** A layer with what it takes from the groups around it. */
export interface Layer extends WrittenLayer {
  readonly role: LayerRole;
  readonly groupNames: readonly string[];
  /** Whether it is drawn over things, if its properties say. */
  readonly above: boolean | undefined;
}

export interface TileLayer extends Layer {
  readonly ids: Uint32Array;
}

/** The part of Tiled's grid that becomes the map. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Group = Pick<
  Layer,
  'name' | 'groupNames' | 'visible' | 'role' | 'above' | 'opacity' | 'offsetx' | 'offsety'
>;

const TOP: Group = {
  name: '',
  groupNames: [],
  visible: true,
  role: LayerRole.plain,
  above: undefined,
  opacity: 1,
  offsetx: 0,
  offsety: 0,
};

/** From the bottom up, without the groups. */
export function flatten(
  layers: readonly WrittenLayer[],
  rules: WallRules,
  classes: ClassDefaults,
  group = TOP,
): Layer[] {
  return layers.flatMap((written) => {
    const properties = classes.under(written.class, written.properties);
    const role = rules.roleOfLayer(written.name, { kind: written.class, properties });
    const layer = {
      ...written,
      visible: group.visible && written.visible,
      role: Math.max(role, group.role) as LayerRole,
      groupNames: [...group.groupNames, group.name],
      above: isAbove(properties) ?? group.above,
      opacity: group.opacity * written.opacity,
      offsetx: group.offsetx + written.offsetx,
      offsety: group.offsety + written.offsety,
    };
    return layer.type === 'group' ? flatten(layer.layers ?? [], rules, classes, layer) : [layer];
  });
}

/** An infinite map reaches as far as its chunks. It keeps Tiled's 0,0 unless some lie above or left of that. */
export function areaOf({ infinite, width, height }: WrittenMap, layers: readonly Layer[]): Area {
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

export function readTiles(
  layer: Layer,
  area: Area,
  file: string,
  sources: MapSources,
): Uint32Array | undefined {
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
