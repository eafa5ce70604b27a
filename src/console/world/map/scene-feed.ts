import type { DrawnThing, MapThings, TerrainSamples } from '../../../server/admin/map/types.ts';
import type { LocationDetail } from '../../../server/admin/world/types.ts';
import type { Area } from '../../../web/view/setting.ts';
import { call } from '../../shell/api.ts';
import { gameArt, loadSprites } from '../../things/game-art.ts';
import type { PanCamera } from './pan-camera.ts';
import { Scene } from './scene.ts';

/** The components that change how a thing is drawn. */
const DRAWN_COMPONENTS = ['Door', 'Button', 'Footprint', 'Health', 'Activity'];
/** How much more than the view is asked for on each side, so that a short drag shows no gap. */
const [THINGS_MARGIN, TERRAIN_MARGIN] = [0.1, 0.3];

export const wholeOf = ({ width, height }: LocationDetail): Area => ({ x: 0, y: 0, width, height });

function remarkOn({ density, isCut, things, records }: MapThings, { figures }: Scene): string {
  if (density) return 'Pink shows where things are. Zoom in to see each one.';
  const isLeftOut = ({ id, record }: DrawnThing): boolean =>
    !figures.has(id) && !records[record].traits.scenery;
  return isCut || things.some(isLeftOut) ? 'There is more here than is drawn.' : '';
}

/** Keeps a scene up to date with what a camera sees. Terrain is fetched only when it or the view has changed. */
export class SceneFeed {
  scene: Scene | undefined;
  /** What the picture leaves out. */
  remark = '';
  private shown = { content: '', tiles: 0, view: '' };

  constructor(
    public location: LocationDetail,
    private readonly artLoaded: () => void,
  ) {}

  async load(camera: PanCamera, signal: AbortSignal): Promise<void> {
    const { id: location, isMap } = this.location;
    const inView = isMap ? camera.tilesInView(THINGS_MARGIN) : wholeOf(this.location);
    const around = camera.tilesInView(TERRAIN_MARGIN);
    const found = await call('map/things', { location, ...inView, components: DRAWN_COMPONENTS }, signal);
    const now = { content: found.content, tiles: found.tiles, view: JSON.stringify(around) };
    const kept = now.content === this.shown.content ? this.scene : undefined;
    const scene = kept ?? (await this.newScene(now.content, signal));
    const hasNewTiles = kept !== undefined && now.tiles !== this.shown.tiles;
    if (!scene.isWhollyKnown && (!kept || hasNewTiles || now.view !== this.shown.view))
      scene.showNear(await call('map/terrain', { location, ...around }, signal));
    if (hasNewTiles) scene.showWhole(await this.wholeTerrain(signal));
    scene.showThings(found);
    [this.scene, this.shown, this.remark] = [scene, now, remarkOn(found, scene)];
  }

  private async newScene(content: string, signal: AbortSignal): Promise<Scene> {
    this.location = await call('world/location', { id: this.location.id }, signal);
    const [whole] = await Promise.all([this.wholeTerrain(signal), loadSprites(content)]);
    return new Scene(this.location, whole, gameArt, this.artLoaded);
  }

  private async wholeTerrain(signal: AbortSignal): Promise<TerrainSamples | undefined> {
    const { location } = this;
    return location.isMap
      ? call('map/terrain', { location: location.id, ...wholeOf(location) }, signal)
      : undefined;
  }
}
