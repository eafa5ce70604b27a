import { paintBricks, paintDoorway, paintPlanks, paintRoof, paintWall, type Site } from './buildings.ts';
import { paintGround } from './ground.ts';
import { noise, pick } from './noise.ts';
import { type Picture, paint, TILE } from './pixels.ts';
import { SIDE_STEPS, type Terrain, type TerrainAt } from './terrains.ts';

export const VOID = '#16131d';

const SHADOW = '#1c143438';
const PETALS = ['#f9f5ea', '#f9d65a', '#f3a3ab', '#b79cf0', '#f07a5a'];
const [RAIL, POST, DARK] = ['#d0a068', '#a8703f', '#5f3d26'];

/** Paints a band along each side of the tile that does not meet its own kind. */
function border({ brush, beside }: Site, colour: string, inset: number, width: number): void {
  const far = TILE - inset - width;
  for (const [dx, dy] of SIDE_STEPS) {
    if (beside(dx, dy) === beside(0, 0)) continue;
    brush.rect(
      colour,
      dx > 0 ? far : dx ? inset : 0,
      dy > 0 ? far : dy ? inset : 0,
      dx ? width : TILE,
      dy ? width : TILE,
    );
  }
}

function paintTufts({ brush, x, y }: Site): void {
  if (noise(x, y, 1) > 0.5) return;
  const [across, down] = [3 + noise(x, y, 2) * 7, 4 + noise(x, y, 3) * 7];
  const colour = noise(x, y, 4) < 0.6 ? '#478a42' : '#8ccb68';
  brush
    .rect(colour, across, down, 1, 2)
    .rect(colour, across + 2, down - 1, 1, 3)
    .rect(colour, across + 4, down, 1, 2);
}

function paintFlowers({ brush, x, y }: Site): void {
  const colour = pick(PETALS, noise(x, y));
  for (let bloom = 0; bloom < 3; bloom++) {
    const [across, down] = [
      2 + bloom * 4 + noise(x, y, bloom) * 2,
      2 + ((bloom * 5 + noise(x, y, 9) * 9) % 10),
    ];
    brush
      .rect('#3d8443', across, down + 2, 1, 2)
      .rect(colour, across - 1, down, 3)
      .rect(colour, across, down - 1, 1, 3);
    brush.rect('#d9822a', across, down);
  }
}

function paintFence({ brush, beside }: Site): void {
  for (const dx of [-1, 1].filter((step) => beside(step, 0) === 'fence')) {
    const start = dx < 0 ? 0 : 8;
    brush.rect(SHADOW, start, 13, 8, 2);
    for (const down of [5, 9]) brush.rect(RAIL, start, down, 8, 2).rect(DARK, start, down + 2, 8);
  }
  if (beside(0, -1) === 'fence') brush.rect(DARK, 6, 0, 4, 3).rect(RAIL, 7, 0, 2, 3);
  if (beside(0, 1) === 'fence') brush.rect(DARK, 6, 13, 4, 3).rect(RAIL, 7, 13, 2, 3);
  brush.rect(DARK, 5, 2, 6, 12).rect(POST, 6, 3, 4, 10).rect(RAIL, 6, 3, 4, 2);
}

/** It is painted running east and west, and turned if the water is only to those sides. */
function paintBridge({ brush, x, y, beside }: Site): void {
  const [north, east, south, west] = SIDE_STEPS.map(([dx, dy]) => beside(dx, dy) === 'water');
  const isTurned = (east || west) && !north && !south;
  if (isTurned) brush.context.transform(0, 1, 1, 0, 0, 0);
  for (let across = 0; across < TILE; across += 4) {
    brush.rect(pick(['#c08d57', '#b5824e', '#c99860'], noise(x * 4 + across, 0)), across, 0, 3, TILE);
    brush.rect('#8a5a34', across + 3, 0, 1, TILE).rect('#8a5a34', across + 1, 3 + noise(x + across, y) * 9);
  }
  for (const [dy, down] of [
    [-1, 0],
    [1, 12],
  ]) {
    if ((isTurned ? beside(dy, 0) : beside(0, dy)) === 'bridge') continue;
    brush
      .rect(DARK, 0, down, TILE, 4)
      .rect(RAIL, 0, down + 1, TILE, 2)
      .rect(DARK, 6, down, 4, 4)
      .rect(POST, 7, down, 2, 3);
  }
}

function paintCarpet(site: Site): void {
  site.brush.rect('#a83a44', 0, 0, TILE, TILE);
  for (const at of [3, 11]) site.brush.rect('#c95a52', at, at - 1, 2, 4).rect('#c95a52', at - 1, at, 4, 2);
  border(site, '#e2b44e', 2, 1);
  border(site, '#7c2a38', 0, 2);
}

function paintCounter(site: Site): void {
  site.brush.rect('#8a5232', 0, 0, TILE, TILE).rect('#9c6139', 0, 2, TILE, 3);
  if (site.beside(0, 1) !== 'counter') {
    site.brush.rect('#b47a44', 0, 8, TILE).rect(DARK, 0, 9, TILE, 7).rect('#73492c', 2, 11, 12, 3);
  }
  border(site, '#33283a', 0, 1);
}

function paintStairs({ brush }: Site): void {
  brush.rect('#33283a', 0, 0, TILE, TILE);
  for (const [step, colour] of ['#6f6a78', '#8d8896', '#aaa497', '#c4bfb0'].entries()) {
    brush.rect(colour, 1, step * 4 + 1, 14, 3);
  }
}

const painters: Partial<Record<Terrain, (site: Site) => unknown>> = {
  grass: paintTufts,
  flowers: paintFlowers,
  fence: paintFence,
  bridge: paintBridge,
  floor: paintPlanks,
  flagstones: (site) => paintBricks(site, '#938d8c', 0, 16, 8),
  carpet: paintCarpet,
  counter: paintCounter,
  stairs: paintStairs,
  doorway: paintDoorway,
  wall: paintWall,
  roof: paintRoof,
  tree: ({ brush }) => brush.oval(SHADOW, 8, 12, 8, 4),
  void: ({ brush }) => brush.rect(VOID, 0, 0, TILE, TILE),
};

const isTall = (terrain: Terrain): boolean => terrain === 'wall' || terrain === 'roof';

/** The sun is in the north-west. */
function paintShadows({ brush, beside }: Site): void {
  if (isTall(beside(0, 0)) || beside(0, 0) === 'void') return;
  const isUnder =
    isTall(beside(0, -1)) ||
    beside(0, -1) === 'counter' ||
    (beside(0, -1) === 'bridge' && beside(0, 0) === 'water');
  if (isUnder) brush.rect(SHADOW, 0, 0, TILE, 3);
  if (isTall(beside(-1, 0))) brush.rect(SHADOW, 0, isUnder ? 3 : 0, 4, isUnder ? 13 : TILE);
  else if (!isUnder && isTall(beside(-1, -1))) brush.rect(SHADOW, 0, 0, 4, 3);
}

/** All that lies flat in a square of tiles. */
export function paintTerrain(terrainAt: TerrainAt, left: number, top: number, tiles: number): Picture {
  return paint(tiles * TILE, tiles * TILE, (brush) => {
    brush.context.putImageData(paintGround(terrainAt, left, top, tiles), 0, 0);
    for (let y = top; y < top + tiles; y++) {
      for (let x = left; x < left + tiles; x++) {
        const site: Site = { brush, x, y, beside: (dx, dy) => terrainAt(x + dx, y + dy) };
        brush.context.setTransform(1, 0, 0, 1, (x - left) * TILE, (y - top) * TILE);
        painters[terrainAt(x, y)]?.(site);
        paintShadows(site);
      }
    }
  });
}
