import type { Client, Place, Thing } from '../../client/index.ts';
import type { Picture } from '../art/pixels.ts';
import { type Terrain, type TerrainAt, terrainNamed } from '../art/terrains.ts';
import { paintTerrain } from '../art/tiles.ts';
import { tileOfExit } from '../compass.ts';
import type { Visit } from '../visit.ts';
import { type Area, contains, PATCH, type Point, type Setting } from './setting.ts';
import { Tilesets } from './tilesets.ts';

export class MapSetting implements Setting {
  readonly isRoom = false;
  readonly isDark: boolean;
  readonly bounds: Area;
  exits: Setting['exits'] = [];
  private readonly place: Place;
  private readonly tilesets: Tilesets;
  private readonly known = new Map<number, Terrain>();

  constructor(
    private readonly me: Client,
    visit: Visit,
    repaint: () => void,
  ) {
    this.place = me.place;
    const { width, height, terrains, tilesets } = this.place;
    const has = (terrain: Terrain): boolean => terrains.some((name) => terrainNamed(name, true) === terrain);
    this.isDark = has('rock') && has('dirt') && !has('tree');
    this.bounds = { x: 0, y: 0, width, height };
    this.tilesets = new Tilesets(tilesets, visit, repaint);
  }

  readonly terrainAt: TerrainAt = (x, y) => {
    if (!contains(this.bounds, { x, y }) || this.tilesets.hasImages) return 'void';
    const key = y * this.place.width + x;
    const known = this.known.get(key);
    const layers = known ? undefined : this.me.layers(x, y);
    if (!layers) return known ?? 'void';
    const terrain = terrainNamed(this.place.terrains[layers[0]] ?? '', this.me.blocked(x, y) === true);
    this.known.set(key, terrain);
    return terrain;
  };

  paintPatch(left: number, top: number): Picture {
    return this.tilesets.hasImages
      ? this.tilesets.paintPatch(left, top, (x, y) => this.me.layers(x, y))
      : paintTerrain(this.terrainAt, left, top, PATCH);
  }

  arrange(things: readonly Thing[]): Map<number, Point> {
    this.exits = this.place.exits.flatMap((exit) => {
      const tile = tileOfExit(this.me, exit);
      return tile ? [{ ...tile, exit }] : [];
    });
    return new Map(things.map((thing) => [thing.id, thing]));
  }
}
