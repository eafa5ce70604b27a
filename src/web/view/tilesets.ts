import type { Tileset } from '../../client/index.ts';
import { type Picture, paint, TILE } from '../art/pixels.ts';
import { addressOf, type Visit } from '../visit.ts';
import { PATCH } from './setting.ts';

const [FLIPS_ACROSS, FLIPS_DOWN, FLIPS_DIAGONALLY] = [0x8000_0000, 0x4000_0000, 0x2000_0000];
const ID_BITS = 0x0fff_ffff;
const FINEST_TILE = 64;

/** The canvas transform of a tile about its middle. Tiled swaps the axes first, and then flips. */
function flipsOf(globalId: number): [number, number, number, number] {
  const across = globalId & FLIPS_ACROSS ? -1 : 1;
  const down = globalId & FLIPS_DOWN ? -1 : 1;
  return globalId & FLIPS_DIAGONALLY ? [0, down, across, 0] : [across, 0, 0, down];
}

/** A Tiled map's own images. */
export class Tilesets {
  private readonly images = new Map<Tileset, HTMLImageElement>();
  private readonly side: number;

  constructor(
    private readonly tilesets: readonly Tileset[],
    visit: Visit,
    onLoad: () => void,
  ) {
    this.side = Math.min(FINEST_TILE, Math.max(TILE, ...tilesets.map(({ tileWidth }) => tileWidth)));
    for (const tileset of tilesets.filter(({ image }) => image)) {
      const image = Object.assign(new Image(), { src: addressOf(visit, tileset.image) });
      image.addEventListener('load', () => {
        this.images.set(tileset, image);
        onLoad();
      });
    }
  }

  get hasImages(): boolean {
    return this.images.size > 0;
  }

  paintPatch(left: number, top: number, layersAt: (x: number, y: number) => number[] | undefined): Picture {
    return paint(PATCH * this.side, PATCH * this.side, ({ context }) => {
      context.imageSmoothingEnabled = false;
      for (let y = 0; y < PATCH; y++) {
        for (let x = 0; x < PATCH; x++) {
          for (const globalId of layersAt(left + x, top + y) ?? []) this.paintTile(context, globalId, x, y);
        }
      }
    });
  }

  private paintTile(context: CanvasRenderingContext2D, globalId: number, x: number, y: number): void {
    const id = globalId & ID_BITS;
    const tileset = this.tilesets.findLast(({ firstId }) => firstId <= id);
    const image = tileset && this.images.get(tileset);
    if (!tileset || !image) return;
    const { firstId, columns, margin, spacing, tileWidth, tileHeight } = tileset;
    const left = margin + ((id - firstId) % columns) * (tileWidth + spacing);
    const top = margin + Math.floor((id - firstId) / columns) * (tileHeight + spacing);
    const { side } = this;
    context.setTransform(...flipsOf(globalId), (x + 0.5) * side, (y + 0.5) * side);
    context.drawImage(image, left, top, tileWidth, tileHeight, -side / 2, -side / 2, side, side);
  }
}
