import type { TileMap } from '../../../content/content.ts';
import type { Region, TerrainSamples, TileKind } from './types.ts';

const MOST_SAMPLES_ACROSS = 320;

/** Numbers the different tiles of a map as they are met. */
class Palette {
  readonly kinds: TileKind[] = [];
  private readonly byHash = new Map<number, number>();

  constructor(private readonly map: TileMap) {}

  indexOf(tile: number): number {
    const { layers, blocked } = this.map;
    let hash = blocked[tile];
    for (const layer of layers) hash = Math.imul(hash, 0x0100_0193) ^ layer[tile];
    for (; ; hash++) {
      const index = this.byHash.get(hash) ?? this.add(hash, tile);
      if (this.matches(this.kinds[index], tile)) return index;
    }
  }

  private add(hash: number, tile: number): number {
    const { layers, blocked } = this.map;
    this.byHash.set(hash, this.kinds.length);
    return (
      this.kinds.push({ layers: layers.map((layer) => layer[tile]), isBlocked: blocked[tile] === 1 }) - 1
    );
  }

  private matches(kind: TileKind, tile: number): boolean {
    const { layers, blocked } = this.map;
    for (let at = 0; at < layers.length; at++) if (layers[at][tile] !== kind.layers[at]) return false;
    return kind.isBlocked === (blocked[tile] === 1);
  }
}

/** Every tile of a small region, and evenly spaced ones of a large one, so that no answer grows with the map. */
export function sampleTerrain(map: TileMap, region: Region): TerrainSamples {
  const step = Math.max(1, Math.ceil(Math.max(region.width, region.height) / MOST_SAMPLES_ACROSS));
  // The same tiles are sampled wherever the region starts, so that a map does not shimmer as it is dragged.
  const [x, y] = [region.x - (region.x % step), region.y - (region.y % step)];
  const [right, bottom] = [region.x + region.width, region.y + region.height];
  const palette = new Palette(map);
  const values: number[] = [];
  for (let row = y; row < bottom; row += step) {
    for (let column = x; column < right; column += step)
      values.push(palette.indexOf(row * map.width + column));
  }
  const columns = Math.ceil((right - x) / step);
  const tilesets = map.tilesets.map((tileset) => ({ ...tileset, image: tileset.imageUrl ?? '' }));
  return { x, y, step, columns, values, kinds: palette.kinds, terrains: map.terrains, tilesets };
}
