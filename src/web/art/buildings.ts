import { noise, pick } from './noise.ts';
import { type Brush, shade, TILE } from './pixels.ts';
import type { Terrain } from './terrains.ts';

/** One tile being painted, with the brush at its top left. */
export interface Site {
  readonly brush: Brush;
  readonly x: number;
  readonly y: number;
  beside(dx: number, dy: number): Terrain;
}

const ROOFS = ['#c0563f', '#5a76a8', '#c79a4a', '#4f8c80', '#a8503f'];
const [TIMBER, PLASTER, MASONRY, LINE] = ['#6b4630', '#f0e2c0', '#9a958f', '#33283a'];
const LONGEST_ROOF = 12;

const isWall = (terrain: Terrain): boolean => terrain === 'wall' || terrain === 'void';

function roofRun({ beside }: Site, fromY: number, dx: number, dy: number): number {
  let run = 0;
  while (run < LONGEST_ROOF && beside(dx * (run + 1), fromY + dy * (run + 1)) === 'roof') run++;
  return run;
}

export function paintRoof(site: Site): void {
  const { brush, x, y, beside } = site;
  const [above, below] = [roofRun(site, 0, 0, -1), roofRun(site, 0, 0, 1)];
  const fromLeft = roofRun(site, below, -1, 0);
  // By the building's bottom left corner, so that all its tiles agree.
  const colour = pick(ROOFS, noise(x - fromLeft, y + below, 5));
  const ridge = Math.floor((above + below + 1) * 1.2) * 4 - above * TILE;
  for (let down = 0; down < TILE; down += 4) {
    const slope = down < ridge ? 1.16 : 1 - (down - ridge) / 260;
    for (let across = down % 8 ? -2 : 0; across < TILE; across += 4) {
      const [start, end] = [Math.max(0, across), Math.min(TILE, across + 4)];
      const light = slope * (0.95 + 0.1 * noise(x * TILE + across, y * TILE + down));
      brush.rect(shade(colour, light), start, down, end - start, 4);
      brush.rect(shade(colour, light * 0.8), start, down + 3, end - start);
      if (across >= 0) brush.rect(shade(colour, light * 0.87), across, down + 1, 1, 2);
    }
  }
  if (ridge >= 0 && ridge < TILE)
    brush.rect(shade(colour, 1.35), 0, ridge, TILE).rect(shade(colour, 0.62), 0, ridge + 1, TILE);
  if (beside(-1, 0) !== 'roof') brush.rect(LINE, 0, 0, 1, TILE).rect(shade(colour, 1.3), 1, 0, 1, TILE);
  if (beside(1, 0) !== 'roof') brush.rect(LINE, 15, 0, 1, TILE).rect(shade(colour, 0.65), 14, 0, 1, TILE);
  if (above === 0) brush.rect(LINE, 0, 0, TILE);
  if (below === 0) brush.rect(shade(colour, 0.55), 0, 14, TILE).rect(LINE, 0, 15, TILE);
  if (above === 0 && below > 0 && fromLeft === 1) {
    brush.rect('#0003', 11, 5, 3, 10).rect(LINE, 3, 2, 8, 12).rect(MASONRY, 4, 3, 6, 10);
    brush
      .rect('#c4bfb0', 4, 3, 6, 4)
      .rect(LINE, 5, 4, 4, 2)
      .rect('#77726f', 4, 9, 6)
      .rect('#77726f', 7, 10, 1, 3);
  }
}

/** How many tiles below a roof it is, for the front of a house, and 0 for any other wall. */
function storeyOf({ beside }: Site): number {
  if (beside(0, -1) === 'roof') return 1;
  return beside(0, -1) === 'wall' && beside(0, -2) === 'roof' ? 2 : 0;
}

function paintFacade(site: Site, hasWindow: boolean): void {
  const { brush, x, beside } = site;
  const storey = storeyOf(site);
  const isGroundFloor = beside(0, 1) !== 'wall' && beside(0, 1) !== 'doorway';
  brush
    .rect(PLASTER, 0, 0, TILE, TILE)
    .rect(TIMBER, 0, 0, 1, TILE)
    .rect(TIMBER, 15, 0, 1, TILE)
    .rect(TIMBER, 0, 14, TILE, 2);
  if (hasWindow) {
    brush.rect(TIMBER, 4, 3, 8, 7).rect('#8fd0e8', 5, 4, 6, 5).rect('#e4f6f8', 5, 4, 2, 2);
    brush.rect(TIMBER, 8, 4, 1, 5).rect('#4f9445', 4, 10, 8);
    for (const at of [4, 7, 10]) brush.rect(x % 4 ? '#f3a3ab' : '#d9483f', at, 9, 2);
  } else if (storey === 1) {
    for (let step = 0; step < 14; step++) brush.rect(TIMBER, x % 4 === 1 ? 1 + step : 13 - step, step, 2);
  }
  if (isGroundFloor)
    brush.rect(TIMBER, 0, 12, TILE).rect(MASONRY, 0, 13, TILE, 2).rect('#77726f', 0, 15, TILE);
  if (storey === 1) brush.rect('#2b223340', 0, 0, TILE, 3);
  if (beside(-1, -storey) !== 'roof') brush.rect(LINE, 0, 0, 1, TILE);
  if (beside(1, -storey) !== 'roof') brush.rect(LINE, 15, 0, 1, TILE);
}

export function paintBricks(
  { brush, x, y }: Site,
  colour: string,
  top: number,
  width: number,
  height: number,
): void {
  brush.rect(shade(colour, 0.74), 0, top, TILE, TILE - top);
  for (let down = top, row = 0; down < TILE; down += height, row++) {
    for (let across = row % 2 ? -width / 2 : 0; across < TILE; across += width) {
      const [start, end] = [Math.max(0, across), Math.min(TILE, across + width - 1)];
      const face = shade(colour, 0.92 + 0.16 * noise(x * TILE + across, y * TILE + down));
      brush
        .rect(face, start, down, end - start, height - 1)
        .rect(shade(face, 1.08), start, down, end - start);
    }
  }
}

export function paintWall(site: Site): void {
  const { brush, x, beside } = site;
  if (storeyOf(site) > 0) {
    paintFacade(site, x % 2 === 0);
    return;
  }
  const showsFace = beside(0, 1) !== 'wall';
  paintBricks(site, '#6f6a78', 0, 8, 8);
  if (showsFace) {
    paintBricks(site, '#b0a596', 4, 8, 4);
    brush.rect('#8d8896', 0, 3, TILE).rect('#2b223330', 0, 4, TILE, 2).rect('#2b223360', 0, 15, TILE);
  }
  if (!isWall(beside(0, -1))) brush.rect(LINE, 0, 0, TILE).rect('#8d8896', 0, 1, TILE);
  if (beside(-1, 0) !== 'wall') brush.rect(LINE, 0, 0, 1, TILE);
  if (beside(1, 0) !== 'wall') brush.rect(LINE, 15, 0, 1, TILE);
  if (showsFace && Math.abs(x) % 3 === 2 && beside(0, 1) === 'floor' && beside(0, -1) === 'void') {
    brush.rect(TIMBER, 3, 5, 10, 9).rect('#a8e0f0', 4, 6, 8, 7).rect('#f4fbf8', 4, 6, 3, 2);
    brush.rect(TIMBER, 8, 6, 1, 7).rect(TIMBER, 4, 9, 8).rect('#d9ae72', 2, 13, 12);
  }
}

export function paintPlanks({ brush, x, y }: Site): void {
  for (let down = 0; down < TILE; down += 4) {
    const row = y * 4 + down / 4;
    const shift = Math.floor(noise(row, 3) * 32);
    for (let across = 0; across < TILE; across++) {
      const along = x * TILE + across + shift;
      const board = shade('#c08d57', (along & 31 ? 0.94 : 0.76) + 0.1 * noise(along >> 5, row));
      brush.rect(board, across, down, 1, 3);
    }
    brush.rect('#9a6b40', 0, down + 3, TILE);
  }
}

export function paintDoorway(site: Site): void {
  const { brush } = site;
  if (storeyOf(site) > 0) {
    paintFacade(site, false);
    brush.rect(TIMBER, 1, 0, 14, TILE).rect('#3a2426', 3, 3, 10, 13).rect('#3a2426', 4, 2, 8);
    brush.rect('#8a4f2e', 3, 9, 10, 7).rect('#d98f45', 3, 12, 10, 4).rect('#f6c871', 4, 14, 8, 2);
    return;
  }
  paintBricks(site, '#b6b0a2', 0, 16, 4);
  for (let down = 0; down < TILE; down += 4) brush.rect('#fff2c030', 0, down, TILE, TILE - down);
}
