import type * as wire from '../../protocol/generated/wire.ts';
import { CHUNK_SIDE as SIDE, unpackLayers } from '../../protocol/tiles.ts';
import type { EventQueue } from '../event-queue.ts';
import type { Place } from '../types.ts';
import { copyOf, listOf, NO_BYTES } from '../vectors.ts';

interface Chunk {
  readonly blocked: Uint8Array;
  /** Has holes where a layer is all zeros. */
  readonly layers: (Uint32Array | undefined)[];
}

const chunkKey = (x: number, y: number): number => Math.floor(y / SIDE) * 0x10000 + Math.floor(x / SIDE);
const indexInChunk = (x: number, y: number): number => (y % SIDE) * SIDE + (x % SIDE);

function readPlace(place: wire.Place): Place {
  return {
    key: place.key() ?? '',
    name: place.name() ?? '',
    description: place.description() ?? '',
    width: place.width(),
    height: place.height(),
    exits: listOf(place.exitsLength(), (at) => place.exits(at)).map((exit) => ({
      direction: exit.direction() ?? '',
      name: exit.name() ?? '',
      tile: exit.x() < 0 ? undefined : { x: exit.x(), y: exit.y() },
    })),
    terrains: listOf(place.terrainsLength(), (at) => place.terrains(at)),
    tilesets: listOf(place.tilesetsLength(), (at) => place.tilesets(at)).map((tileset) => ({
      ...tileset.unpack(),
      image: tileset.image() ?? '',
    })),
  };
}

/** Where the player is, and as much of its map as has arrived. */
export class Ground {
  place: Place | undefined;
  /** By place, since chunks may come before the Place that they belong to. */
  private readonly maps = new Map<string, Map<number, Chunk>>();

  constructor(private readonly eventQueue: EventQueue) {}

  arrive(arrival: wire.Place): void {
    this.place = readPlace(arrival);
    for (const key of this.maps.keys()) if (key !== this.place.key) this.maps.delete(key);
    this.eventQueue.post('place', this.place);
  }

  forgetMaps(): void {
    this.maps.clear();
  }

  learn(part: wire.Chunk): void {
    const [placeKey, x, y] = [part.place() ?? '', part.x(), part.y()];
    const map = this.maps.get(placeKey) ?? new Map<number, Chunk>();
    const layers = map.get(chunkKey(x, y))?.layers ?? [];
    for (const [index, tiles] of unpackLayers(part.tilesArray() ?? NO_BYTES).entries())
      layers[part.firstLayer() + index] = tiles;
    this.maps.set(placeKey, map.set(chunkKey(x, y), { blocked: copyOf(part.blockedArray()), layers }));
    if (placeKey === this.place?.key) this.eventQueue.post('tiles', { x, y, side: SIDE });
  }

  blocked(x: number, y: number): boolean | undefined {
    if (!this.contains(x, y)) return true;
    const chunk = this.chunkAt(x, y);
    if (!chunk) return this.place?.width === 1 && this.place.height === 1 ? false : undefined;
    const index = indexInChunk(x, y);
    return ((chunk.blocked[index >> 3] ?? 0) & (1 << (index & 7))) !== 0;
  }

  layers(x: number, y: number): number[] | undefined {
    const chunk = this.contains(x, y) ? this.chunkAt(x, y) : undefined;
    if (!chunk) return undefined;
    const length = Math.max(chunk.layers.length, 1);
    return Array.from({ length }, (_, layer) => chunk.layers[layer]?.[indexInChunk(x, y)] ?? 0);
  }

  private contains(x: number, y: number): boolean {
    return this.place !== undefined && x >= 0 && y >= 0 && x < this.place.width && y < this.place.height;
  }

  private chunkAt(x: number, y: number): Chunk | undefined {
    return this.place && this.maps.get(this.place.key)?.get(chunkKey(x, y));
  }
}
