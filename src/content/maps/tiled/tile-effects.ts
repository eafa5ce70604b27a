import type { Place } from '../../../problems/problems.ts';
import { type MapSources, reserveBytes } from '../map-sources.ts';
import type { ClassDefaults } from './class-defaults.ts';
import { BYTES_PER_CROSSING } from './runs-under.ts';
import { ID_BITS, type WrittenTile } from './shapes.ts';
import { sheetOf, tileOf, type UsedSheet } from './tilesets.ts';
import { collisionShapesOf, SAMPLES_A_SIDE, shapesBlockTile } from './walls/collision-shapes.ts';
import { type Classed, isBridge, type WallRules } from './walls/wall-rules.ts';

export interface TileParts {
  readonly sheets: readonly UsedSheet[];
  readonly rules: WallRules;
  readonly classes: ClassDefaults;
  readonly sources: MapSources;
}

type TileEffect = 'none' | 'blocks' | 'blocksUnlessBridged' | 'bridges' | 'tooSmall';

/** Of an entry in a Map. Every tile of a damaged layer may have an id of its own. */
const BYTES_PER_ID = 64;

/** What each tile of a map's tilesets does to the ground that it lies on. */
export class TileEffects {
  readonly #byId = new Map<number, TileEffect>();

  constructor(
    private readonly parts: TileParts,
    private readonly takesShapes: boolean,
  ) {}

  /** Among the tiles that have been asked about. */
  get hasSmallShapes(): boolean {
    return [...this.#byId.values()].includes('tooSmall');
  }

  of(gid: number, at: Place): TileEffect {
    const id = gid & ID_BITS;
    const known = this.#byId.get(id);
    if (known || !reserveBytes(this.parts.sources, BYTES_PER_ID, at)) return known ?? 'none';
    const effect = this.#workOut(id, at);
    this.#byId.set(id, effect);
    return effect;
  }

  /** Lets the rules see every tile, since `Walls` may rightly name one that is not placed yet. */
  showUnusedTiles(): void {
    for (const { tiles } of this.parts.sheets)
      for (const tile of tiles.values()) this.parts.rules.isListed(this.#classed(tile));
  }

  #workOut(id: number, at: Place): TileEffect {
    const { sheets, rules, sources } = this.parts;
    const sheet = sheetOf(sheets, id);
    const tile = sheet && tileOf(sheet, id);
    if (!sheet || !tile) return 'none';
    const classed = this.#classed(tile);
    if (rules.saysBlocked(classed)) return 'blocks';
    if (rules.isListed(classed) || rules.hasUsualMark(classed)) return 'blocksUnlessBridged';

    const shapes = this.takesShapes && rules.mayInfer(classed) ? collisionShapesOf(tile, sheet) : [];
    if (shapes.length === 0) return isBridge(tile.properties) ? 'bridges' : 'none';
    if (!reserveBytes(sources, shapes.flat().length * SAMPLES_A_SIDE * BYTES_PER_CROSSING, at)) return 'none';
    return shapesBlockTile(shapes) ? 'blocksUnlessBridged' : 'tooSmall';
  }

  #classed(tile: WrittenTile): Classed {
    const kind = tile.class || tile.type || '';
    return { kind, properties: this.parts.classes.under(kind, tile.properties) };
  }
}
