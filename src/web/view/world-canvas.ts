import type { Client } from '../../client/index.ts';
import { artOf } from '../art/load.ts';
import { ownArt } from '../art/own-art.ts';
import { contextOf, type Picture, TILE } from '../art/pixels.ts';
import { VOID } from '../art/tiles.ts';
import { isInRoom } from '../compass.ts';
import { h } from '../dom.ts';
import type { Visit } from '../visit.ts';
import { Camera } from './camera.ts';
import { Cast } from './cast.ts';
import { drawLabels, type Signpost } from './draw-labels.ts';
import { drawLight } from './draw-light.ts';
import { drawWorld } from './draw-world.ts';
import type { Frame } from './frame.ts';
import { MapSetting } from './map-setting.ts';
import { RoomSetting } from './room-setting.ts';
import { PATCH, type Setting } from './setting.ts';

const MOST_PATCHES = 200;
const ARRIVAL_MS = 250;
const IDLE_FRAME_MS = 80;

/** The canvas, and the loop that draws the player's place on it. */
export class WorldCanvas {
  readonly canvas = h('canvas', {
    tabindex: 0,
    role: 'application',
    'aria-label':
      'The world. Arrow keys walk, and E acts on the nearest thing. The Nearby tab lists what is here.',
  });
  readonly camera = new Camera(this.canvas);
  readonly cast: Cast;
  setting: Setting | undefined;
  signposts: readonly Signpost[] = [];
  /** Asked at each frame, since the world moves under a pointer that does not. */
  hover: () => Frame['hover'] = () => undefined;
  private readonly patches = new Map<string, Picture>();
  private readonly prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');
  private drawnMs = 0;
  private pointedMs = 0;
  private arrival = { key: '', atMs: 0 };

  constructor(
    private readonly me: Client,
    visit: Visit,
  ) {
    const repaint = (): void => {
      this.patches.clear();
      this.setting?.forgetTiles?.();
    };
    ownArt.addEventListener('change', repaint);
    me.on('close', () => ownArt.removeEventListener('change', repaint));
    me.on('welcome', () => void ownArt.load(artOf(visit)));
    this.cast = new Cast(me);
    this.canvas.addEventListener('pointermove', ({ timeStamp }) => {
      this.pointedMs = timeStamp;
    });
    me.on('tiles', repaint);
    me.on('place', ({ key }) => {
      this.setting = isInRoom(me) ? new RoomSetting(me) : new MapSetting(me, artOf(visit), repaint);
      if (key !== this.arrival.key) this.arrival = { key, atMs: performance.now() };
      repaint();
    });
    me.on('tick', () => this.setting && this.cast.update(this.setting));

    const loop = (): void => {
      if (me.status === 'closed') return;
      requestAnimationFrame(loop);
      if (this.setting && this.canvas.clientHeight > 0 && this.isDue()) this.draw(this.setting);
    };
    requestAnimationFrame(loop);
  }

  /** Wind and water need few frames, which spares a phone's battery. */
  private isDue(): boolean {
    const nowMs = performance.now();
    const isLively =
      nowMs - Math.max(this.arrival.atMs, this.pointedMs) < ARRIVAL_MS ||
      this.cast.isStirringIn(this.camera.view, nowMs);
    if (!isLively && nowMs - this.drawnMs < IDLE_FRAME_MS) return false;
    this.drawnMs = nowMs;
    return true;
  }

  private draw(setting: Setting): void {
    const { canvas, camera, cast } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [context, nowMs, selfId] = [contextOf(canvas), performance.now(), this.me.self.id];
    const foot = cast.figures.get(selfId)?.footAt(nowMs);
    if (!foot) return;
    camera.follow({ x: foot.x, y: foot.y - 6 }, setting);
    cast.frame(camera.view, nowMs);
    const driftMs = this.prefersCalm.matches ? 0 : nowMs;
    const frame: Frame = { context, camera, setting, cast, selfId, nowMs, driftMs, hover: this.hover() };

    const { scale, view } = camera;
    context.setTransform(scale, 0, 0, scale, Math.round(-view.x * scale), Math.round(-view.y * scale));
    context.imageSmoothingEnabled = false;
    this.veil(context, 1);
    this.drawGround(frame);
    drawWorld(frame);
    drawLight(frame);
    this.veil(context, 1 - (nowMs - this.arrival.atMs) / ARRIVAL_MS);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.signposts = drawLabels(frame);
  }

  private veil(context: CanvasRenderingContext2D, opacity: number): void {
    if (opacity <= 0) return;
    const { x, y, width, height } = this.camera.view;
    Object.assign(context, { fillStyle: VOID, globalAlpha: opacity }).fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  private drawGround({ context, camera, setting }: Frame): void {
    const side = PATCH * TILE;
    if (this.patches.size > MOST_PATCHES) this.patches.clear();
    for (const { x, y } of camera.squares(side)) {
      const patch = this.patches.get(`${x},${y}`) ?? setting.paintPatch(x * PATCH, y * PATCH);
      this.patches.set(`${x},${y}`, patch);
      context.drawImage(patch, x * side, y * side, side, side);
    }
  }
}
