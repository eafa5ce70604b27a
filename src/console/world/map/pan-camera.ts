import { TILE } from '../../../web/art/pixels.ts';
import { Camera } from '../../../web/view/camera.ts';
import type { Area, Point } from '../../../web/view/setting.ts';

/** Sizes of a tile, in CSS pixels. */
const LARGEST_TILE = 96;
const LARGEST_FITTED_TILE = 64;
/** From this size, in the canvas's pixels, a tile is a whole number of them, so that no seam shows. */
const SMALLEST_WHOLE_TILE = 6;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** A camera that is dragged and zoomed, where the player's follows a character. */
export class PanCamera extends Camera {
  /** In tiles. */
  centre: Point;
  /** The side of a tile that was asked for, in CSS pixels. At 0 the whole place fits. */
  private wanted = 0;

  constructor(
    private readonly surface: HTMLCanvasElement,
    public bounds: Area,
  ) {
    super(surface);
    this.centre = this.middle;
  }

  /** The side of a tile as it is drawn, in CSS pixels. */
  get tileSize(): number {
    return (this.scale * TILE) / devicePixelRatio;
  }

  /** The whole tiles in view, and `margin` times as many more on each side, within the place. */
  tilesInView(margin = 0): Area {
    const { view, bounds } = this;
    const span = (start: number, length: number, most: number): [number, number] => {
      const first = clamp(Math.floor((start - length * margin) / TILE), 0, most);
      return [first, clamp(Math.ceil((start + length * (1 + margin)) / TILE), 0, most) - first];
    };
    const [x, width] = span(view.x, view.width, bounds.width);
    const [y, height] = span(view.y, view.height, bounds.height);
    return { x, y, width, height };
  }

  tileAt(screen: Point): Point {
    const { x, y } = this.toWorld(screen);
    return { x: Math.floor(x / TILE), y: Math.floor(y / TILE) };
  }

  fit(): void {
    this.lookAt(this.middle, 0);
  }

  lookAt(centre: Point, tileSize = this.wanted): void {
    this.centre = centre;
    this.wanted = tileSize;
    this.update();
  }

  /** By CSS pixels. */
  pan(across: number, down: number): void {
    this.lookAt({ x: this.centre.x + across / this.tileSize, y: this.centre.y + down / this.tileSize });
  }

  /** What is under `fixed`, a point of the canvas in CSS pixels, stays there. */
  zoom(factor: number, fixed: Point): void {
    const before = this.toWorld(fixed);
    const size = clamp((this.wanted || this.fittingSize) * factor, this.fittingSize, LARGEST_TILE);
    this.lookAt(this.centre, size);
    const after = this.toScreen(before);
    this.pan(after.x - fixed.x, after.y - fixed.y);
  }

  /** Keeps the view on the place. Call it when the canvas has changed size. */
  update(): void {
    const pixels = (this.wanted || this.fittingSize) * devicePixelRatio;
    this.scale = (pixels < SMALLEST_WHOLE_TILE ? pixels : Math.floor(pixels)) / TILE;
    const [width, height] = [this.surface.width / this.scale, this.surface.height / this.scale];
    const { bounds, middle, centre } = this;
    const kept = (wish: number, mid: number, tiles: number, inView: number): number => {
      const slack = Math.max(0, tiles - inView / TILE) / 2;
      return clamp(wish, mid - slack, mid + slack);
    };
    this.centre = {
      x: kept(centre.x, middle.x, bounds.width, width),
      y: kept(centre.y, middle.y, bounds.height, height),
    };
    const [x, y] = [this.centre.x * TILE - width / 2, this.centre.y * TILE - height / 2];
    this.view = { x: this.snap(x), y: this.snap(y), width, height };
  }

  private get middle(): Point {
    const { x, y, width, height } = this.bounds;
    return { x: x + width / 2, y: y + height / 2 };
  }

  private get fittingSize(): number {
    const { surface, bounds } = this;
    const pixels = Math.min(surface.width / bounds.width, surface.height / bounds.height);
    return Math.min(LARGEST_FITTED_TILE, pixels / devicePixelRatio);
  }
}
