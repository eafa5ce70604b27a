import { type Description, type Facing, SPRITES_PATH, type Sprite } from '../../client/index.ts';
import type { ArtSource } from './load.ts';
import { mirrored, type Picture, paint, TILE, withDensity } from './pixels.ts';

const OPPOSITE_SIDES: Partial<Record<Facing, Facing>> = { east: 'west', west: 'east' };

/** One of a game's own images, cut into frames as they are needed. */
export class SpriteSheet {
  private readonly frames = new Map<string, Picture>();

  constructor(
    readonly sprite: Sprite,
    private readonly image: HTMLImageElement,
  ) {}

  /** Whether it has a picture of its own for facing north or south. */
  get turnsFully(): boolean {
    return this.sprite.facings.some((facing) => !OPPOSITE_SIDES[facing]);
  }

  frame(facing: Facing, isWalking: boolean, clockMs: number): Picture {
    const { idle, walk, frameMs } = this.sprite;
    const columns = isWalking ? walk : idle;
    const column = columns[Math.floor(clockMs / frameMs) % columns.length];
    const picture = this.frames.get(`${facing} ${column}`) ?? this.cut(facing, column);
    this.frames.set(`${facing} ${column}`, picture);
    return picture;
  }

  /** A side that has no row is the other side mirrored. Any other missing facing takes the first row. */
  private cut(facing: Facing, column: number): Picture {
    const { facings, width, height, tileSize } = this.sprite;
    const isMirrored = !facings.includes(facing) && facings.includes(OPPOSITE_SIDES[facing] as Facing);
    const row = Math.max(0, facings.indexOf(isMirrored ? (OPPOSITE_SIDES[facing] as Facing) : facing));
    const picture = paint(width, height, ({ context }) =>
      context.drawImage(this.image, -column * width, -row * height),
    );
    return withDensity(isMirrored ? mirrored(picture) : picture, tileSize / TILE);
  }
}

/** The sprites of the game that is being played. It sends `change` when they have loaded. */
class OwnArt extends EventTarget {
  private sheets = new Map<string, SpriteSheet>();
  private loads = 0;

  async load(art: ArtSource): Promise<void> {
    const load = ++this.loads;
    const sprites = await art.json<Record<string, Sprite>>(SPRITES_PATH);
    const sheets = new Map<string, SpriteSheet>();
    await Promise.all(
      Object.entries(sprites ?? {}).map(async ([name, sprite]) => {
        const image = await art.image(sprite.image);
        if (image) sheets.set(name, new SpriteSheet(sprite, image));
      }),
    );
    if (!sprites || load !== this.loads) return;
    this.sheets = sheets;
    this.dispatchEvent(new Event('change'));
  }

  named(name: string): SpriteSheet | undefined {
    return this.sheets.get(name.toLowerCase());
  }

  of({ looks, traits, components: { Door, Button } }: Description): SpriteSheet | undefined {
    const name = looks || (traits.player ? 'player' : '');
    const state = Door?.open ? 'open' : Button?.pressed && 'pressed';
    return (state ? this.named(`${name}-${state}`) : undefined) ?? this.named(name);
  }
}

export const ownArt = new OwnArt();
