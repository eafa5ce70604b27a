import type { Thing } from '../../../client/index.ts';
import type { LocationDetail } from '../../../server/admin/world/types.ts';
import { ownArt } from '../../../web/art/own-art.ts';
import { contextOf, TILE } from '../../../web/art/pixels.ts';
import type { Signpost } from '../../../web/view/draw-labels.ts';
import { contains, type Point } from '../../../web/view/setting.ts';
import { countedName } from '../../../web/wording.ts';
import { button, h } from '../../shell/elements.ts';
import { poll } from '../../shell/poll.ts';
import { goTo } from '../../shell/router.ts';
import { thingHref } from '../../things/links.ts';
import { drawScene, middleOf } from './draw-scene.ts';
import { type Gestures, listenForGestures, zoomIn, zoomOut } from './map-gestures.ts';
import { PanCamera } from './pan-camera.ts';
import { SceneFeed, wholeOf } from './scene-feed.ts';

const EVERY_MS = 400;
/** A density takes the server longer to count, so it is asked for less often. */
const DENSITY_EVERY_MS = 2000;
const SETTLE_MS = 80;
/** How far from the middle a followed thing may go, as a part of the view. */
const FOLLOW_REACH = 0.4;
/** In CSS pixels. */
const [CLOSE_TILE, KEY_PAN, LEAST_REACH] = [32, 64, 6];
const MAP_KEYS = 'Arrow keys move, plus and minus zoom, and Enter chooses what is in the middle.';

interface Picking {
  readonly prompt: string;
  tile: Point;
  act(tile: Point): unknown;
}

/** A location on a canvas, live. A map can be dragged and zoomed. */
export class MapView implements Gestures {
  readonly element: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly note = h('p', { class: 'map-note', role: 'status' }, 'Loading…');
  private readonly position = h('p', { class: 'map-position mono' });
  private readonly camera: PanCamera;
  private readonly feed: SceneFeed;
  private signposts: readonly Signpost[] = [];
  private pointer: Point | undefined;
  private picking: Picking | undefined;
  private chosen: number | undefined;
  private sought: Point | undefined;
  private refresh = (): void => {};
  private isFollowing = false;
  private frame = 0;
  private settling: number | undefined;

  /** `onLocation` is given the location afresh after each reload. */
  constructor(
    location: LocationDetail,
    private readonly onLocation: (location: LocationDetail) => void,
  ) {
    this.feed = new SceneFeed(location, () => this.redraw());
    const { isMap, name } = location;
    const label = isMap ? `Map of ${name}. ${MAP_KEYS}` : `Picture of ${name}`;
    const role = isMap ? 'application' : 'img';
    this.canvas = h('canvas', { role, 'aria-label': label, tabindex: isMap && 0 });
    this.camera = new PanCamera(this.canvas, wholeOf(location));
    const zoomButtons = h(
      'div',
      { class: 'map-buttons', hidden: !isMap },
      button('+', () => zoomIn(this), { 'aria-label': 'Zoom in' }),
      button('−', () => zoomOut(this), { 'aria-label': 'Zoom out' }),
      button('Fit', () => this.fit()),
    );
    const parts = [this.canvas, this.note, this.position, zoomButtons];
    this.element = h('div', { class: isMap ? 'map' : 'map room' }, ...parts);
    listenForGestures(this.canvas, this, isMap);
  }

  watch(signal: AbortSignal): void {
    const observer = new ResizeObserver(() => this.resize());
    observer.observe(this.canvas);
    signal.addEventListener('abort', () => observer.disconnect());
    ownArt.addEventListener('change', () => this.repaint(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.setPicking(undefined), { signal });
    this.setPicking(undefined);
    this.refresh = poll(
      signal,
      () => (this.feed.scene?.heat ? DENSITY_EVERY_MS : EVERY_MS),
      () => this.load(signal),
    );
  }

  /** Rings a thing. Given its tile, the camera goes there unless that is in plain view. */
  mark(id: number | undefined, tile?: Point): void {
    this.chosen = id;
    this.sought = tile ?? this.sought;
    this.isFollowing ||= tile !== undefined;
    this.redraw();
  }

  /** Keeps a thing that walks in view, until the map is moved by hand. */
  follow({ x, y }: Point): void {
    const { centre, view } = this.camera;
    const strays = (gap: number, across: number): boolean => Math.abs(gap) * TILE > across * FOLLOW_REACH;
    if (!this.isFollowing || this.picking || !this.location.isMap) return;
    if (!strays(x - centre.x, view.width) && !strays(y - centre.y, view.height)) return;
    this.camera.lookAt({ x: x + 0.5, y: y + 0.5 });
    this.redraw();
  }

  /** The next click, or Enter, gives a tile to `act`. */
  pickTile(prompt: string, act: Picking['act']): void {
    this.setPicking({ prompt, act, tile: this.camera.tileAt(this.middle) });
    this.canvas.focus();
  }

  pan(across: number, down: number): void {
    this.isFollowing = false;
    this.camera.pan(across, down);
    this.moved();
  }

  step({ x, y }: Point, isFar: boolean): void {
    const { picking, camera } = this;
    const times = isFar ? 8 : 1;
    this.pointer = undefined;
    if (picking) {
      const tile = { x: picking.tile.x + x * times, y: picking.tile.y + y * times };
      if (this.isOnMap(tile)) picking.tile = tile;
      if (!contains(camera.tilesInView(), picking.tile)) camera.lookAt(picking.tile);
    } else this.pan(x * times * KEY_PAN, y * times * KEY_PAN);
    this.moved();
  }

  zoom(factor: number, fixed?: Point): void {
    this.isFollowing &&= fixed === undefined;
    this.camera.zoom(factor, fixed ?? this.middle);
    this.moved();
  }

  fit(): void {
    this.camera.fit();
    this.moved();
  }

  point(at: Point | undefined): void {
    this.pointer = at;
    if (at && this.picking) this.picking.tile = this.camera.tileAt(at);
    this.redraw();
  }

  choose(at?: Point): void {
    const { picking, camera } = this;
    if (picking) {
      const tile = at ? camera.tileAt(at) : picking.tile;
      if (!this.isOnMap(tile)) return;
      this.setPicking(undefined);
      picking.act(tile);
      return;
    }
    // Each click chooses the next of the things that share a tile.
    const things = this.thingsAt(at ?? this.middle);
    const next = things[(things.findIndex(({ id }) => id === this.chosen) + 1) % things.length];
    const id = this.exitAt(at)?.to.id ?? next?.id;
    if (id) goTo(thingHref(id));
  }

  private get middle(): Point {
    return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
  }

  private isOnMap(tile: Point): boolean {
    return contains(wholeOf(this.location), tile);
  }

  private get location(): LocationDetail {
    return this.feed.location;
  }

  private exitAt(at: Point | undefined): LocationDetail['exits'][number] | undefined {
    const signpost = at && this.signposts.find((each) => contains(each, at));
    return signpost && this.location.exits[this.feed.scene?.place.exits.indexOf(signpost.exit) ?? -1];
  }

  private thingsAt(at: Point): Thing[] {
    const { camera } = this;
    const reach = Math.max(LEAST_REACH, camera.tileSize * 0.6);
    return [...(this.feed.scene?.figures.values() ?? [])]
      .map((figure) => ({ thing: figure.thing, on: camera.toScreen(middleOf(figure)) }))
      .map(({ thing, on }) => ({ thing, gap: Math.hypot(on.x - at.x, on.y - at.y) }))
      .filter(({ gap }) => gap <= reach)
      .sort((one, other) => one.gap - other.gap || one.thing.id - other.thing.id)
      .map(({ thing }) => thing);
  }

  private setPicking(picking: Picking | undefined): void {
    this.picking = picking;
    this.element.classList.toggle('picking', picking !== undefined);
    this.redraw();
  }

  private async load(signal: AbortSignal): Promise<void> {
    const { feed, camera } = this;
    const before = feed.scene;
    await feed.load(camera, signal);
    if (feed.scene && feed.scene !== before) {
      camera.bounds = feed.scene.setting.bounds;
      if (!this.location.isMap) camera.fit();
      this.onLocation(this.location);
    }
    this.redraw();
  }

  private repaint(): void {
    this.feed.scene?.repaint();
    this.redraw();
  }

  private resize(): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
    if (!width || !height) return;
    Object.assign(canvas, { width, height });
    this.draw();
    this.moved();
  }

  /** What has come into view is asked for once the camera rests. */
  private moved(): void {
    this.redraw();
    clearTimeout(this.settling);
    this.settling = window.setTimeout(() => this.refresh(), SETTLE_MS);
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private seek(tile: Point): void {
    const { camera } = this;
    this.sought = undefined;
    if (!this.location.isMap || (camera.tileSize >= TILE && contains(camera.tilesInView(), tile))) return;
    camera.lookAt({ x: tile.x + 0.5, y: tile.y + 0.5 }, Math.max(CLOSE_TILE, camera.tileSize));
    this.moved();
  }

  private draw(): void {
    const { camera, pointer, picking, canvas, chosen } = this;
    const { scene, remark } = this.feed;
    if (!scene || !canvas.isConnected) return;
    camera.update();
    if (this.sought) this.seek(this.sought);
    const under = pointer && !picking ? this.thingsAt(pointer) : [];
    const hint = under.slice(0, 3).map(countedName).join(', ') + (under.length > 3 ? ', …' : '');
    const hover = pointer && { ...camera.toWorld(pointer), id: under[0]?.id, hint };
    const drawn = drawScene(contextOf(canvas), camera, scene, { chosen, hover, target: picking?.tile });
    this.signposts = drawn.signposts;
    if (!drawn.isFinished) this.redraw();

    const tile = picking?.tile ?? (pointer && camera.tileAt(pointer));
    const note = picking ? `${picking.prompt} Escape cancels.` : remark;
    if (this.note.textContent !== note) this.note.textContent = note;
    this.position.textContent =
      this.location.isMap && tile && this.isOnMap(tile) ? `${tile.x},${tile.y}` : '';
    canvas.classList.toggle('over-link', under.length > 0 || this.exitAt(pointer) !== undefined);
  }
}
