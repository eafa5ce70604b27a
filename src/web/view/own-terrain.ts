import { ownArt, type SpriteSheet } from '../art/own-art.ts';
import { sizeOf, TILE } from '../art/pixels.ts';
import type { Area, LiveTiles, Upright } from './setting.ts';

/** A tile this far outside the view may still reach into it. */
const REACH_TILES = 4;

/** The terrain of a text map for which the game has sprites of its own. */
export class OwnTerrain implements LiveTiles {
  /** `nameAt` gives a tile's terrain, and `ground` is the terrain of the map's ".". */
  constructor(
    private readonly nameAt: (x: number, y: number) => string | undefined,
    private readonly ground: string,
  ) {}

  /** The terrain that shows through one with a sprite, or else that terrain itself. */
  under(name: string): string {
    const sheet = ownArt.named(name);
    return sheet ? (sheet.sprite.under ?? this.ground) : name;
  }

  draw(context: CanvasRenderingContext2D, view: Area, clockMs: number): Upright[] {
    const uprights: Upright[] = [];
    const place = (sheet: SpriteSheet, x: number, y: number): void => {
      const picture = sheet.frame('south', false, clockMs);
      const { width, height } = sizeOf(picture);
      const foot = (y + 1) * TILE;
      const draw = (): void =>
        context.drawImage(picture, (x + 0.5) * TILE - width / 2, foot - height, width, height);
      if (sheet.sprite.flat || (width <= TILE && height <= TILE)) draw();
      else uprights.push({ depth: foot - 3, draw });
    };
    const [right, bottom] = [(view.x + view.width) / TILE, (view.y + view.height) / TILE];
    for (let y = Math.floor(view.y / TILE); y < bottom + REACH_TILES; y++) {
      for (let x = Math.floor(view.x / TILE) - REACH_TILES; x < right + REACH_TILES; x++) {
        const name = this.nameAt(x, y);
        const sheet = name && ownArt.named(name);
        if (!sheet) continue;
        const beneath = ownArt.named(this.under(name));
        if (beneath && beneath !== sheet) place(beneath, x, y);
        place(sheet, x, y);
      }
    }
    return uprights;
  }
}
