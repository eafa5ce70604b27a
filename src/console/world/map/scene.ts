import type { Place, Thing } from '../../../client/index.ts';
import type { MapThings, TerrainSamples, TileKind } from '../../../server/admin/map/types.ts';
import type { LocationDetail } from '../../../server/admin/world/types.ts';
import type { ArtSource } from '../../../web/art/load.ts';
import type { Picture } from '../../../web/art/pixels.ts';
import type { Viewpoint } from '../../../web/compass.ts';
import { Figure } from '../../../web/view/figure.ts';
import { MapSetting } from '../../../web/view/map-setting.ts';
import { RoomSetting } from '../../../web/view/room-setting.ts';
import type { Setting } from '../../../web/view/setting.ts';
import { heatOf, type Overview, TileColours } from './overview.ts';

function placeOf(location: LocationDetail, whole: TerrainSamples | undefined): Place {
  const { record: key, name, description, width, height } = location;
  const exits = location.exits.map(({ direction, to, from }) => ({ direction, name: to.name, tile: from }));
  const { terrains = [], tilesets = [] } = whole ?? {};
  return { key, name, description, width, height, exits, terrains, tilesets };
}

function thingsOf({ things, records }: MapThings): Thing[] {
  return things.map(({ record, equipment, ...own }) => ({
    ...records[record],
    ...own,
    verbs: [],
    equipment: equipment.map((item) => ({ ...records[item.record], use: item.use })),
  }));
}

/** A location in the form that the browser client draws: a setting, and a figure for each thing. */
export class Scene implements Viewpoint {
  readonly place: Place;
  /** The console has no character, so an exit off an edge is marked at the middle of that edge. */
  readonly self: Viewpoint['self'];
  readonly setting: Setting;
  /** Painted ground, by the square's corner. */
  readonly patches = new Map<string, Picture>();
  /** Patches that are to be painted again. They are shown until then, so that a changed tile does not flash the map. */
  stalePatches = new Set<string>();
  figures = new Map<number, Figure>();
  /** The whole map, and then the part in view. */
  overviews: Overview[] = [];
  heat: Overview | undefined;
  private near: TerrainSamples | undefined;
  private colours = new TileColours(undefined);

  /** `whole` is a map's terrain from edge to edge. `changed` is called when art has arrived. */
  constructor(
    location: LocationDetail,
    private whole: TerrainSamples | undefined,
    art: ArtSource,
    changed: () => void,
  ) {
    this.place = placeOf(location, whole);
    this.self = { id: 0, x: location.width / 2, y: location.height / 2 };
    const repaint = (): void => {
      this.repaint();
      changed();
    };
    this.setting = whole ? new MapSetting(this, art, repaint) : new RoomSetting(this);
    this.repaint();
  }

  /** Whether every tile is known, so that there is no need to ask for those in view. */
  get isWhollyKnown(): boolean {
    return (this.whole?.step ?? 1) === 1;
  }

  layers(x: number, y: number): number[] | undefined {
    return this.kindAt(x, y)?.layers.slice();
  }

  blocked(x: number, y: number): boolean | undefined {
    return this.kindAt(x, y)?.isBlocked;
  }

  /** The ground is painted afresh, as after a change of art. */
  repaint(): void {
    this.colours = new TileColours(this.setting instanceof MapSetting ? this.setting.tilesets : undefined);
    this.showWhole(this.whole);
  }

  showWhole(whole: TerrainSamples | undefined): void {
    this.whole = whole;
    this.overviews = whole ? [this.colours.overview(whole)] : [];
    this.stalePatches = new Set(this.patches.keys());
    if (this.near) this.showNear(this.near);
    this.setting.forgetTiles?.();
  }

  showNear(near: TerrainSamples): void {
    this.near = near;
    this.overviews[1] = this.colours.overview(near);
    this.setting.forgetTiles?.();
  }

  showThings(found: MapThings): void {
    const things = thingsOf(found);
    const tiles = this.setting.arrange(things);
    this.heat = found.density && heatOf(found.density);
    this.figures = new Map();
    for (const thing of things) {
      const tile = tiles.get(thing.id);
      if (tile) this.figures.set(thing.id, new Figure(thing, tile, this.setting.isRoom));
    }
  }

  /** Whether the tiles of a square, and those that its painting looks at around it, have arrived. */
  knows(left: number, top: number, side: number): boolean {
    const { width, height } = this.place;
    const isKnown = (x: number, y: number): boolean =>
      this.kindAt(Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))) !== undefined;
    return this.isWhollyKnown || (isKnown(left - 3, top - 3) && isKnown(left + side + 2, top + side + 2));
  }

  private kindAt(x: number, y: number): TileKind | undefined {
    const samples = this.isWhollyKnown ? this.whole : this.near;
    if (samples?.step !== 1 || x < samples.x || x >= samples.x + samples.columns) return undefined;
    return samples.kinds[samples.values[(y - samples.y) * samples.columns + x - samples.x]];
  }
}
