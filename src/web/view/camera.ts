import { TILE } from '../art/pixels.ts';
import type { Area, Point, Setting } from './setting.ts';

/** The server shows at least this many tiles around the player, so the view stays within them. */
const WIDEST_TILES = 32;
const SNUG_TILES = 12;

/** Maps art pixels to the canvas's, by a whole number so that they stay crisp. */
export class Camera {
  scale = 1;
  /** What is in view, in art pixels. */
  view: Area = { x: 0, y: 0, width: 0, height: 0 };

  constructor(private readonly canvas: HTMLCanvasElement) {}

  follow(focus: Point, { bounds, isRoom }: Setting): void {
    const { width, height } = this.canvas;
    const toFit = Math.floor(Math.min(width / bounds.width, height / bounds.height) / TILE);
    const usual = Math.max(
      Math.round(2 * devicePixelRatio),
      Math.floor(Math.min(width, height) / SNUG_TILES / TILE),
      Math.ceil(Math.max(width, height) / WIDEST_TILES / TILE),
    );
    this.scale = Math.max(isRoom ? 1 : usual, Math.min(toFit, Math.ceil(usual * 1.3)));

    const startOf = (middle: number, first: number, tiles: number, pixels: number): number => {
      const slack = tiles * TILE - pixels / this.scale;
      const wanted = middle - pixels / this.scale / 2 - first * TILE;
      const start = first * TILE + (slack < 0 ? slack / 2 : Math.max(0, Math.min(slack, wanted)));
      return this.snap(start);
    };
    this.view = {
      x: startOf(focus.x, bounds.x, bounds.width, width),
      y: startOf(focus.y, bounds.y, bounds.height, height),
      width: width / this.scale,
      height: height / this.scale,
    };
  }

  /** To the nearest pixel of the canvas. */
  snap(artPixels: number): number {
    return Math.round(artPixels * this.scale) / this.scale;
  }

  /** From art pixels to CSS pixels in the canvas. */
  toScreen({ x, y }: Point): Point {
    const zoom = this.scale / devicePixelRatio;
    return { x: (x - this.view.x) * zoom, y: (y - this.view.y) * zoom };
  }

  toWorld({ x, y }: Point): Point {
    const zoom = this.scale / devicePixelRatio;
    return { x: x / zoom + this.view.x, y: y / zoom + this.view.y };
  }

  /** The squares of `side` art pixels that are in view or within `margin` squares of it. */
  *squares(side: number, margin = 0): Generator<Point> {
    const { x: left, y: top, width, height } = this.view;
    for (let y = Math.floor(top / side) - margin; y < (top + height) / side + margin; y++) {
      for (let x = Math.floor(left / side) - margin; x < (left + width) / side + margin; x++) yield { x, y };
    }
  }
}
