import { ease, noise, pick, swell } from './noise.ts';
import { channelsOf, TILE } from './pixels.ts';
import { type Ground, grounds, isLoneRock, type TerrainAt } from './terrains.ts';

const ramp = (...colours: string[]): number[][] => colours.map(channelsOf);

/** From dark to light. */
const ramps: Record<Ground, number[][]> = {
  grass: ramp('#559c48', '#5fa74c', '#69b052', '#76b959'),
  path: ramp('#b8945e', '#cfac72', '#d6b57c', '#e2c691'),
  cobbles: ramp('#a39a89', '#b6ae9d', '#bdb6a5', '#c6c0af'),
  sand: ramp('#d8c28a', '#e6d39c', '#ecdca9', '#f4e8bf'),
  soil: ramp('#5f4029', '#734e31', '#835b3a', '#936a45'),
  dirt: ramp('#695444', '#77614d', '#7f6953', '#8f7860'),
  snow: ramp('#cfdcec', '#e2ebf4', '#edf3f9', '#ffffff'),
  water: ramp('#3579bd', '#3d88c9', '#4c9dd4', '#69b9de'),
  lava: ramp('#a82f24', '#d8492a', '#f0802f', '#fbc34c'),
  rock: ramp('#5c5c70', '#6c6c80', '#77778a', '#87879a'),
};
const FOAM = channelsOf('#c9eef2');
const BANK = channelsOf('#8f7448');
const CLIFF_HEIGHT = 10;
/** Pixels worked out beyond the patch, so that its edges are shaded as its neighbours' are. */
const MARGIN = TILE;

/** The ground that shows on a tile. A building has none, and its neighbours' runs on under it. */
function groundOf(terrainAt: TerrainAt, x: number, y: number): Ground | undefined {
  const terrain = terrainAt(x, y);
  if (terrain === 'tree' || terrain === 'flowers' || terrain === 'fence') return 'grass';
  if (terrain === 'flagstones') return 'dirt';
  return isLoneRock(terrainAt, x, y) ? undefined : grounds.find((ground) => ground === terrain);
}

/** Which ground each pixel of a square of tiles is: the four nearest tiles vote, by nearness and by chance. */
function survey(terrainAt: TerrainAt, left: number, top: number, tiles: number): Uint8Array {
  const side = tiles * TILE + 2 * MARGIN;
  const found = new Uint8Array(side * side);
  const votes = new Float32Array(grounds.length);
  for (let row = top - 2; row <= top + tiles; row++) {
    for (let column = left - 2; column <= left + tiles; column++) {
      const corners = [0, 1, 2, 3].map((at) =>
        grounds.indexOf(groundOf(terrainAt, column + (at & 1), row + (at >> 1)) as Ground),
      );
      const isPlain = corners.every((corner) => corner === corners[0]);
      for (let at = 0; at < TILE * TILE; at++) {
        const x = column * TILE + TILE / 2 + (at % TILE);
        const y = row * TILE + TILE / 2 + Math.floor(at / TILE);
        const across = x - left * TILE + MARGIN;
        const down = y - top * TILE + MARGIN;
        if (across < 0 || down < 0 || across >= side || down >= side) continue;
        found[down * side + across] = isPlain ? Math.max(0, corners[0]) : elect(corners, votes, at, x, y);
      }
    }
  }
  return found;
}

function elect(corners: readonly number[], votes: Float32Array, at: number, x: number, y: number): number {
  const east = ease(((at % TILE) + 0.5) / TILE);
  const south = ease((Math.floor(at / TILE) + 0.5) / TILE);
  let winner = 0;
  votes.fill(0);
  for (let corner = 0; corner < 4; corner++) {
    const ground = corners[corner];
    if (ground < 0) continue;
    const nearness = (corner & 1 ? east : 1 - east) * (corner >> 1 ? south : 1 - south);
    votes[ground] += nearness * (0.55 + swell(x, y, 5, ground));
    if (votes[ground] > votes[winner]) winner = ground;
  }
  return winner;
}

function cobbleTone(x: number, y: number): number {
  const row = Math.floor(y / 5);
  const along = x + Math.floor(noise(row, 0) * 7) + 700;
  const [across, down] = [along % 7, y - row * 5];
  const isJoint = across === 0 || down === 0 || (down % 3 === 1 && across % 5 === 1);
  return isJoint ? 0 : 0.25 + 0.75 * noise(Math.floor(along / 7), row);
}

/** Where a pixel lies on its ground's ramp, from 0 to 1. */
function toneOf(ground: Ground, x: number, y: number): number {
  const grain = noise(x, y);
  if (ground === 'cobbles') return cobbleTone(x, y);
  if (ground === 'soil') return ((y & 3) + grain * 0.9) / 4.4;
  if (ground === 'grass') return swell(x, y, 44) * 0.7 + swell(x, y * 2, 9, 1) * 0.22 + grain * 0.08;
  if (ground === 'water') return swell(x, y * 3, 20) * 0.45;
  if (ground === 'lava' || ground === 'rock') return swell(x, y * 2, 14) * 0.8 + swell(x, y, 4) * 0.2;
  if (grain < 0.03) return grain < 0.015 ? 0 : 1;
  return 0.27 + swell(x, y * 2, 12) * 0.45;
}

/** The pixels of a square of tiles, with banks, cliffs and the lips of turf shaded. */
export function paintGround(terrainAt: TerrainAt, left: number, top: number, tiles: number): ImageData {
  const found = survey(terrainAt, left, top, tiles);
  const image = new ImageData(tiles * TILE, tiles * TILE);
  const stride = image.width + 2 * MARGIN;
  let here = 0;
  const beside = (dx: number, dy: number): Ground => grounds[found[here + dy * stride + dx]];
  const isEdge = (ground: Ground, reach: number): boolean =>
    beside(-reach, 0) !== ground ||
    beside(reach, 0) !== ground ||
    beside(0, -reach) !== ground ||
    beside(0, reach) !== ground;

  function colourAt(ground: Ground, x: number, y: number): number[] {
    if (ground !== 'water' || !isEdge(ground, 7)) return pick(ramps[ground], toneOf(ground, x, y));
    if (beside(0, -2) !== ground) return BANK;
    return isEdge(ground, 1) || beside(0, -3) !== ground ? FOAM : ramps.water[isEdge(ground, 4) ? 3 : 2];
  }

  function rockLight(x: number, y: number): number {
    for (let drop = 1; drop <= CLIFF_HEIGHT; drop++) {
      if (beside(0, drop) !== 'rock') return 0.5 + drop * 0.025 + noise(x >> 1, y >> 3) * 0.18;
    }
    if (isEdge('rock', 1)) return 0.6;
    return beside(0, CLIFF_HEIGHT + 1) !== 'rock' || isEdge('rock', 2) ? 1.25 : 1;
  }

  function lightAt(ground: Ground, x: number, y: number): number {
    if (ground === 'rock') return rockLight(x, y);
    if (beside(-2, -3) === 'rock') return 0.72;
    if (ground === 'grass') return beside(0, 1) !== ground ? 0.72 : isEdge(ground, 1) ? 0.88 : 1;
    return beside(0, -1) === 'grass' ? 0.86 : 1;
  }

  for (let at = 0; at < image.width * image.height; at++) {
    const across = at % image.width;
    const down = Math.floor(at / image.width);
    here = (down + MARGIN) * stride + across + MARGIN;
    const colour = colourAt(beside(0, 0), left * TILE + across, top * TILE + down);
    const light = lightAt(beside(0, 0), left * TILE + across, top * TILE + down);
    for (let channel = 0; channel < 3; channel++) image.data[at * 4 + channel] = colour[channel] * light;
    image.data[at * 4 + 3] = 255;
  }
  return image;
}
