import { drawingPathOf, type MapDrawing, type Place, type Thing } from '../../client/index.ts';
import type { ArtSource } from '../art/load.ts';
import type { Picture } from '../art/pixels.ts';
import { type Terrain, type TerrainAt, terrainNamed } from '../art/terrains.ts';
import { paintTerrain } from '../art/tiles.ts';
import { tileOfExit, type Viewpoint } from '../compass.ts';
import { OwnTerrain } from './own-terrain.ts';
import { type Area, contains, type LiveTiles, PATCH, type Point, type Setting } from './setting.ts';
import { TiledLayers } from './tiled-layers.ts';
import { Tilesets } from './tilesets.ts';

export class MapSetting implements Setting {
  readonly isRoom = false;
  readonly isDark: boolean;
  readonly bounds: Area;
  exits: Setting['exits'] = [];
  liveTiles: LiveTiles | undefined;
  /** A Tiled map's, once they have loaded. */
  tilesets: Tilesets | undefined;
  private readonly place: Place;
  private readonly ownTerrain: OwnTerrain;
  private readonly layers = new Map<number, readonly number[]>();
  private readonly known = new Map<number, Terrain>();
  /** A Tiled map is blank while its images load, and is drawn as walls and dirt if none does. */
  private isTiled: boolean;

  constructor(
    private readonly me: Viewpoint,
    art: ArtSource,
    repaint: () => void,
  ) {
    this.place = me.place;
    const { width, height, terrains, tilesets } = this.place;
    const has = (terrain: Terrain): boolean => terrains.some((name) => terrainNamed(name, true) === terrain);
    this.isDark = has('rock') && has('dirt') && !has('tree');
    this.bounds = { x: 0, y: 0, width, height };
    this.ownTerrain = new OwnTerrain(this.nameAt, terrains[0] ?? '');
    this.isTiled = tilesets.length > 0;
    if (this.isTiled) void this.loadTiled(art).then(repaint);
    else this.liveTiles = this.ownTerrain;
  }

  private async loadTiled(art: ArtSource): Promise<void> {
    const drawing = await art.json<MapDrawing>(drawingPathOf(this.place.key));
    const tilesets = drawing && new Tilesets(drawing);
    this.isTiled = tilesets !== undefined && (await tilesets.load(art));
    if (!drawing || !tilesets || !this.isTiled) return;
    this.tilesets = tilesets;
    this.liveTiles = new TiledLayers(drawing, tilesets, this.layersAt);
  }

  forgetTiles(): void {
    this.layers.clear();
    this.known.clear();
  }

  private readonly layersAt = (x: number, y: number): readonly number[] | undefined => {
    if (!contains(this.bounds, { x, y })) return undefined;
    const key = y * this.place.width + x;
    const known = this.layers.get(key);
    if (known) return known;
    const layers = this.me.layers(x, y);
    if (layers) this.layers.set(key, layers);
    return layers;
  };

  private readonly nameAt = (x: number, y: number): string | undefined => {
    const layers = this.layersAt(x, y);
    return layers && (this.place.terrains[layers[0]] ?? '');
  };

  readonly terrainAt: TerrainAt = (x, y) => {
    const name = this.isTiled ? undefined : this.nameAt(x, y);
    if (name === undefined) return 'void';
    const key = y * this.place.width + x;
    const known = this.known.get(key);
    if (known) return known;
    const under = this.ownTerrain.under(name);
    const terrain = terrainNamed(under, under === name && this.me.blocked(x, y) === true);
    this.known.set(key, terrain);
    return terrain;
  };

  paintPatch(left: number, top: number): Picture {
    return paintTerrain(this.terrainAt, left, top, PATCH);
  }

  arrange(things: readonly Thing[]): Map<number, Point> {
    this.exits = this.place.exits.flatMap((exit) => {
      const tile = tileOfExit(this.me, exit);
      return tile ? [{ ...tile, exit }] : [];
    });
    return new Map(things.map((thing) => [thing.id, thing]));
  }
}
