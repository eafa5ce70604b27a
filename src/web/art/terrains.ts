import { Vocabulary } from './vocabulary.ts';

/** Natural ground, whose edges flow into its neighbours'. */
export const grounds = [
  'grass',
  'path',
  'cobbles',
  'sand',
  'soil',
  'dirt',
  'snow',
  'water',
  'lava',
  'rock',
] as const;
const built = [
  'floor',
  'flagstones',
  'carpet',
  'counter',
  'doorway',
  'stairs',
  'bridge',
  'wall',
  'roof',
  'void',
] as const;
const growing = ['flowers', 'tree', 'fence'] as const;

export type Ground = (typeof grounds)[number];
export type Terrain = Ground | (typeof built)[number] | (typeof growing)[number];

/** Gives a terrain for every tile, off the map too. */
export type TerrainAt = (x: number, y: number) => Terrain;

const terrains = new Vocabulary<Terrain>([...grounds, ...built, ...growing], {
  grass: 'ground meadow lawn field',
  path: 'road track trail gravel',
  cobbles: 'street paving',
  sand: 'beach desert',
  dirt: 'mud earth',
  snow: 'ice',
  water: 'river sea lake pond',
  rock: 'cliff mountain stone',
  floor: 'plank wood',
  carpet: 'rug',
  counter: 'table',
  doorway: 'door',
  flowers: 'flower',
  tree: 'forest bush hedge',
});

/** An unknown name still shows whether it can be walked on. */
export function terrainNamed(name: string, isBlocked: boolean): Terrain {
  return terrains.find(name) ?? (isBlocked ? 'wall' : 'dirt');
}

export const SIDE_STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** A rock with no other beside it is a standing stone, and no cliff. */
export function isLoneRock(terrainAt: TerrainAt, x: number, y: number): boolean {
  return terrainAt(x, y) === 'rock' && SIDE_STEPS.every(([dx, dy]) => terrainAt(x + dx, y + dy) !== 'rock');
}
