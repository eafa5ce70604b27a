import { TILE } from '../../../web/art/pixels.ts';
import { VOID } from '../../../web/art/tiles.ts';
import { drawLabels, type Signpost } from '../../../web/view/draw-labels.ts';
import { drawWorld } from '../../../web/view/draw-world.ts';
import type { Figure } from '../../../web/view/figure.ts';
import type { Frame } from '../../../web/view/frame.ts';
import { type Area, contains, PATCH, type Point } from '../../../web/view/setting.ts';
import { drawOverview } from './overview.ts';
import type { PanCamera } from './pan-camera.ts';
import type { Scene } from './scene.ts';

/** Sizes of a tile in CSS pixels: below the first, things are dots, and below the second they have no names. */
const SMALLEST_PICTURED_TILE = 7;
const SMALLEST_NAMED_TILE = 20;
/** Ground is slow to paint, so a frame paints for this long and leaves the rest to the next. */
const PAINTING_MS = 30;
const MOST_PATCHES = 1024;
const [PLAYER, NPC, THING, RIM, CHOSEN] = ['#6cd2ff', '#ff8a7a', '#ffd875', '#16131d', '#ffffff'];

export interface Highlights {
  /** The id of the thing that the page is about. */
  readonly chosen: number | undefined;
  /** In art pixels. */
  readonly hover: Frame['hover'];
  /** The tile that a spawn or a move would go to. */
  readonly target: Point | undefined;
}

interface DrawResult {
  readonly signposts: readonly Signpost[];
  /** False if ground is still to be painted. */
  readonly isFinished: boolean;
}

const grown = ({ x, y, width, height }: Area, by: number): Area => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

function drawGround(context: CanvasRenderingContext2D, camera: PanCamera, scene: Scene): boolean {
  const { patches, stalePatches, setting } = scene;
  const [side, untilMs] = [PATCH * TILE, performance.now() + PAINTING_MS];
  let isFinished = true;
  if (patches.size > MOST_PATCHES) patches.clear();
  for (const { x, y } of camera.squares(side)) {
    const corner = { x: x * PATCH, y: y * PATCH };
    if (!setting.isRoom && !contains(setting.bounds, corner)) continue;
    const key = `${x},${y}`;
    const isDue = (!patches.has(key) || stalePatches.has(key)) && scene.knows(corner.x, corner.y, PATCH);
    if (isDue && performance.now() < untilMs) {
      patches.set(key, setting.paintPatch(corner.x, corner.y));
      stalePatches.delete(key);
    } else if (isDue) isFinished = false;
    const patch = patches.get(key);
    if (patch) context.drawImage(patch, x * side, y * side, side, side);
  }
  return isFinished;
}

/** Players are drawn last, and largest. */
function drawDots({ context, camera, cast }: Frame): void {
  Object.assign(context, { strokeStyle: RIM, lineWidth: 1 });
  for (const figure of cast.shown.toReversed()) {
    const { player, creature } = figure.thing.traits;
    const { x, y } = camera.toScreen(middleOf(figure));
    context.fillStyle = player ? PLAYER : creature ? NPC : THING;
    context.beginPath();
    context.arc(x, y, player ? 3.5 : 2.5, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
}

/** In art pixels. */
export function middleOf(figure: Figure): Point {
  const { x, y } = figure.footAt(performance.now());
  return { x, y: y - 6 };
}

function drawRing({ context, camera }: Frame, at: Point, colour: string): void {
  const { x, y } = camera.toScreen(at);
  const reach = Math.max(8, (camera.scale / devicePixelRatio) * 10);
  context.beginPath();
  context.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, 6);
  Object.assign(context, { strokeStyle: RIM, lineWidth: 4.5 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).stroke();
}

export function drawScene(
  context: CanvasRenderingContext2D,
  camera: PanCamera,
  scene: Scene,
  { chosen, hover, target }: Highlights,
): DrawResult {
  const { scale, view } = camera;
  const { setting, figures } = scene;
  const nearView = grown(view, 2 * TILE);
  const shown = [...figures.values()].filter((figure) => contains(nearView, middleOf(figure)));
  const cast = { figures, shown, marks: [] };
  const frame: Frame = {
    context,
    camera,
    setting,
    cast,
    selfId: 0,
    nowMs: performance.now(),
    driftMs: 0,
    hover,
  };

  context.resetTransform();
  Object.assign(context, { fillStyle: VOID }).fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, Math.round(-view.x * scale), Math.round(-view.y * scale));
  context.imageSmoothingEnabled = false;
  for (const overview of scene.overviews) drawOverview(context, overview);
  const hasPictures = camera.tileSize >= SMALLEST_PICTURED_TILE;
  const isFinished = !hasPictures || drawGround(context, camera, scene);
  if (hasPictures) drawWorld(frame);
  if (scene.heat) drawOverview(context, scene.heat);

  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  if (!hasPictures) drawDots(frame);
  const figure = figures.get(chosen ?? 0);
  if (figure) drawRing(frame, middleOf(figure), CHOSEN);
  if (target) drawRing(frame, { x: (target.x + 0.5) * TILE, y: (target.y + 0.5) * TILE }, THING);
  const isNamed = ({ thing }: Figure): boolean =>
    camera.tileSize >= SMALLEST_NAMED_TILE || (hasPictures && thing.traits.player);
  const signposts = drawLabels({ ...frame, cast: { ...cast, shown: shown.filter(isNamed) } });
  return { signposts, isFinished };
}
