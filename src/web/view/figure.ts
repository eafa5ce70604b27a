import type { Thing } from '../../client/index.ts';
import { isFolk, type Look, lookOf } from '../art/looks.ts';
import { ownArt } from '../art/own-art.ts';
import { type Picture, silhouette, sizeOf, TILE } from '../art/pixels.ts';
import { pictureOf } from '../art/things.ts';
import { compass, headingOf } from '../compass.ts';
import type { Area, Point } from './setting.ts';

const STRIDE_MS = 110;
const LUNGE_MS = 220;
const FLASH_MS = 130;
/** A step is drawn a little slower than it is taken, so that a late tick does not show as a stumble. */
const STEP_SLACK = 1.1;
const [EAST, SOUTH, WEST] = [2, 4, 6];

const flatLooks: ReadonlySet<Look> = new Set(['mat', 'plate', 'plot', 'ripples']);

/** Where the foot of a thing on that tile is, in art pixels. */
function footOf({ components, traits }: Thing, tile: Point, isRoom: boolean): Point {
  const { Footprint, Door } = components;
  const sides = Footprint && !isRoom ? [Number(Footprint.width), Number(Footprint.height)] : [1, 1];
  const [width, height] = Footprint?.turn === 'east' || Footprint?.turn === 'west' ? sides.reverse() : sides;
  const [x, y] = [(tile.x + width / 2) * TILE, (tile.y + height) * TILE];
  const edge = isRoom || Door?.fills ? undefined : headingOf(Door?.exit);
  if (edge) return { x: x + (edge.x * TILE) / 2, y: y + (edge.y < 0 ? 1 - TILE : 1) };
  return { x, y: y + (traits.door ? 1 : -2) };
}

/** A thing as it is drawn: between two tiles while it walks, and reeling when it is struck. */
export class Figure {
  thing: Thing;
  look: Look;
  /** Where it was last drawn, in art pixels. */
  box: Area = { x: 0, y: 0, width: 0, height: 0 };
  speech: { readonly text: string; readonly untilMs: number } | undefined;
  private from: Point;
  private to: Point;
  private step = { startMs: 0, lengthMs: 1 };
  private facing = SOUTH;
  private lunge = { startMs: -LUNGE_MS, x: 0, y: 0 };
  private struckMs = -FLASH_MS;

  constructor(
    thing: Thing,
    tile: Point,
    private readonly isRoom: boolean,
  ) {
    this.thing = thing;
    this.look = lookOf(thing);
    this.from = this.to = footOf(thing, tile, isRoom);
    const inward = tile.x > 0 ? WEST : EAST;
    this.face(isRoom ? (isFolk(this.look) ? SOUTH : inward) : thing.facing);
  }

  get isFlat(): boolean {
    return ownArt.of(this.thing)?.sprite.flat ?? flatLooks.has(this.look);
  }

  /** With a `stepMs` of 0 it is at its tile at once. */
  update(thing: Thing, tile: Point, nowMs: number, stepMs: number): void {
    const to = footOf(thing, tile, this.isRoom);
    const hasMoved = to.x !== this.to.x || to.y !== this.to.y;
    if (!this.isRoom && (hasMoved || thing.facing !== this.thing.facing)) this.face(thing.facing);
    this.thing = thing;
    this.look = lookOf(thing);
    if (!hasMoved) return;
    this.from = stepMs > 0 ? this.footAt(nowMs) : to;
    this.to = to;
    this.step = { startMs: nowMs, lengthMs: Math.max(1, stepMs * STEP_SLACK) };
  }

  isWalking(nowMs: number): boolean {
    return nowMs - this.step.startMs < this.step.lengthMs;
  }

  strike(target: Figure, nowMs: number): void {
    this.lunge = {
      startMs: nowMs,
      x: Math.sign(target.to.x - this.to.x),
      y: Math.sign(target.to.y - this.to.y),
    };
    target.struckMs = nowMs;
    const toward = compass.findIndex(({ x, y }) => x === this.lunge.x && y === this.lunge.y);
    if (toward >= 0) this.face(toward);
  }

  footAt(nowMs: number): Point {
    const part = Math.min(1, (nowMs - this.step.startMs) / this.step.lengthMs);
    return {
      x: this.from.x + (this.to.x - this.from.x) * part,
      y: this.from.y + (this.to.y - this.from.y) * part,
    };
  }

  /** Its picture, for which `box` is set. `driftMs` runs idle movement, and stands still for reduced motion. */
  pose(nowMs: number, driftMs: number): Picture {
    const { thing } = this;
    const isWalking = this.isWalking(nowMs);
    const stride = isWalking && !ownArt.of(thing) ? [1, 0, -1, 0][Math.floor(nowMs / STRIDE_MS) % 4] : 0;
    const { Door } = thing.components;
    const edgeOn = !Door?.fills && headingOf(Door?.exit)?.y === 0;
    const [flickers, clockMs] = [driftMs % 500 > 250, isWalking ? nowMs : driftMs];
    const picture = pictureOf(thing, { facing: this.facing, stride, flickers, edgeOn, isWalking, clockMs });

    const foot = this.footAt(nowMs);
    const reach = 5 * Math.sin(Math.PI * Math.min(1, (nowMs - this.lunge.startMs) / LUNGE_MS));
    const { width, height } = sizeOf(picture);
    const y = foot.y - height - Math.abs(stride) + this.lunge.y * reach;
    this.box = { x: foot.x - Math.floor(width / 2) + this.lunge.x * reach, y, width, height };
    return nowMs - this.struckMs < FLASH_MS ? silhouette(picture, '#fff4ea') : picture;
  }

  /** An animal is drawn from the side, so north and south leave it as it was. */
  private face(facing: number): void {
    const turnsFully = ownArt.of(this.thing)?.turnsFully ?? isFolk(this.look);
    if (turnsFully || compass[facing].x !== 0) this.facing = facing;
  }
}
