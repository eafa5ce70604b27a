// The shapes that Tiled's collision editor draws on a tile.

import { FLIPS_ACROSS, FLIPS_DOWN, type WrittenTile } from '../shapes.ts';
import type { UsedSheet } from '../tilesets.ts';
import { isOpenLine, outlineOf, type Point, runsIn } from './outlines.ts';

type Outlines = readonly (readonly Point[])[];

/** Odd, so that one sample lies on the tile's centre. */
export const SAMPLES_A_SIDE = 15;
const BLOCKING_SHARE = 1 / 5;

/** Measured from 0,0 to 1,1 across the tile. Points and lines have no inside, and are left out. */
export function collisionShapesOf(tile: WrittenTile, { drawing }: UsedSheet): Outlines {
  const across = tile.width || tile.imagewidth || drawing.tileWidth || 1;
  const down = tile.height || tile.imageheight || drawing.tileHeight || 1;
  return (tile.objectgroup?.objects ?? [])
    .filter(({ width, polygon, polyline }) => (polyline ? !isOpenLine(polyline) : width || polygon))
    .map(({ x, y, width = 0, height = 0, rotation = 0, ellipse, polygon, polyline }) =>
      outlineOf({
        x,
        y,
        width,
        height,
        rotation,
        ellipse,
        polygon: polygon ?? polyline,
        alignment: 'topleft',
      }),
    )
    .map((outline) => outline.map(({ x, y }) => ({ x: x / across, y: y / down })));
}

/** A tile is open or blocked as a whole, so a shape that only trims its edge leaves it open. */
export function shapesBlockTile(shapes: Outlines): boolean {
  const side = SAMPLES_A_SIDE;
  const covered = new Uint8Array(side * side);
  for (const shape of shapes) {
    const scaled = shape.map(({ x, y }) => ({ x: x * side, y: y * side }));
    for (const { x, y, end } of runsIn(scaled, side, side)) covered.fill(1, y * side + x, y * side + end);
  }
  const share = covered.reduce((sum, each) => sum + each) / covered.length;
  return covered[covered.length >> 1] === 1 || share >= BLOCKING_SHARE;
}

/** A tile's shapes where they lie on a tile object, whose box has its corners clockwise from the top left. */
export function laidOver(box: readonly Point[], gid: number, shapes: Outlines): Outlines {
  const [origin, right = origin, , bottom = origin] = box;
  const lay = ({ x, y }: Point): Point => {
    const across = gid & FLIPS_ACROSS ? 1 - x : x;
    const down = gid & FLIPS_DOWN ? 1 - y : y;
    return {
      x: origin.x + across * (right.x - origin.x) + down * (bottom.x - origin.x),
      y: origin.y + across * (right.y - origin.y) + down * (bottom.y - origin.y),
    };
  };
  return shapes.map((shape) => shape.map(lay));
}
