import { noise, swell } from './noise.ts';
import { type Picture, paint, TILE } from './pixels.ts';
import type { Terrain } from './terrains.ts';
import { paintTerrain } from './tiles.ts';
import { treePicture } from './trees.ts';

const TILES = 32;
const COTTAGES = [
  [4, 13],
  [22, 12],
];

function terrainAt(x: number, y: number): Terrain {
  const isRiver = Math.abs(x - 28.5 - Math.sin(y / 4) * 1.5) < 1.5;
  const isRoad = y === 17 || y === 18;
  if (isRiver) return isRoad ? 'bridge' : 'water';
  for (const [left, front] of COTTAGES) {
    if (x === left + 2 && y >= front && y < 17) return y === front ? 'doorway' : 'path';
    if (x >= left && x < left + 5 && y > front - 3 && y <= front) return y === front ? 'wall' : 'roof';
    if (x >= left - 1 && x <= left + 5 && y > front - 4 && y < 17)
      return noise(x, y) < 0.3 ? 'flowers' : 'grass';
  }
  if (isRoad) return 'path';
  if (y !== 19 && swell(x, y, 3) + Math.abs(y - 17) / 22 > 0.85) return 'tree';
  return noise(x, y) < 0.1 ? 'flowers' : 'grass';
}

/** The picture behind the login form. */
export function titleScene(): Picture {
  return paint(TILES * TILE, TILES * TILE, (brush) => {
    brush.stamp(paintTerrain(terrainAt, 0, 0, TILES), 0, 0);
    for (let y = 0; y <= TILES; y++) {
      for (let x = 0; x < TILES; x++) {
        if (terrainAt(x, y) === 'tree') brush.stamp(treePicture(x, y, 0), x * TILE - 5, y * TILE - 17);
      }
    }
  });
}
