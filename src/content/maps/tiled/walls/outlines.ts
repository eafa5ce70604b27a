import type { Tile } from '../../../archetype.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What an object looks like in Tiled, in pixels. */
export interface Shape extends Point {
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise around x,y. */
  readonly rotation: number;
  /** Which of its points is at x,y, as Tiled names them: `topleft`, `bottom`, `center`. */
  readonly alignment: string;
  readonly ellipse?: boolean;
  readonly polygon?: readonly Point[];
}

const ELLIPSE_CORNERS = 32;

/** The corners of a shape, in pixels. */
export function outlineOf(shape: Shape): Point[] {
  const { width, height, alignment } = shape;
  const left = -width * (alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5);
  const top = -height * (alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5);
  const inBox = (across: number, down: number): Point => ({
    x: left + across * width,
    y: top + down * height,
  });
  const round = (): Point[] =>
    Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
      return inBox((1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2);
    });
  const corners = shape.polygon?.length
    ? shape.polygon
    : shape.ellipse
      ? round()
      : [inBox(0, 0), inBox(1, 0), inBox(1, 1), inBox(0, 1)];

  const cos = Math.cos((shape.rotation * Math.PI) / 180);
  const sin = Math.sin((shape.rotation * Math.PI) / 180);
  return corners.map(({ x, y }) => ({ x: shape.x + x * cos - y * sin, y: shape.y + x * sin + y * cos }));
}

/** A line that ends where it began encloses an area, as a polygon does. */
export function isOpenLine(polyline: readonly Point[] | undefined): boolean {
  if (!polyline) return false;
  const [first, last] = [polyline[0], polyline[polyline.length - 1]];
  return polyline.length < 4 || first.x !== last.x || first.y !== last.y;
}

export function boundsOf(outline: readonly Point[]): {
  left: number;
  top: number;
  right: number;
  bottom: number;
} {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of outline) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

/** The tile under the middle of an outline that is measured in tiles. */
export function middleOf(outline: readonly Point[]): Tile {
  const { left, top, right, bottom } = boundsOf(outline);
  // The margin keeps a rounding error from tipping a middle that lies on a grid line.
  return { x: Math.floor((left + right) / 2 + 1e-9), y: Math.floor((top + bottom) / 2 + 1e-9) };
}

/** A run of tiles in one row, from `x` up to but not including `end`. */
export interface Run extends Tile {
  readonly end: number;
}

/** The tiles of a map whose centres an outline covers. */
export function* runsIn(outline: readonly Point[], width: number, height: number): Generator<Run> {
  const { top, bottom } = boundsOf(outline);
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
    const row = y + 0.5;
    const crossings: number[] = [];
    for (const [index, a] of outline.entries()) {
      const b = outline[(index + 1) % outline.length];
      if (a.y <= row !== b.y <= row) crossings.push(a.x + ((row - a.y) / (b.y - a.y)) * (b.x - a.x));
    }
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const x = Math.max(0, Math.ceil(crossings[index] - 0.5));
      const end = Math.min(width, Math.ceil(crossings[index + 1] - 0.5));
      if (x < end) yield { x, y, end };
    }
  }
}
