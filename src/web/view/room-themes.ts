import type { Place } from '../../client/index.ts';
import { noise, seedOf } from '../art/noise.ts';
import type { Terrain, TerrainAt } from '../art/terrains.ts';
import { Vocabulary } from '../art/vocabulary.ts';

// A room's scenery is laid out about 0,0, with its floor reaching 4 tiles across and 2 down each way.

interface Plot {
  readonly x: number;
  readonly y: number;
  /** Tiles beyond the floor: 0 on it, 1 for the ring around it. */
  readonly out: number;
  /** On the line from the floor to an exit. */
  readonly isWay: boolean;
  readonly chance: number;
}

function walled(floor: Terrain, middle: Terrain): (plot: Plot) => Terrain {
  return ({ x, y, out, isWay }) => {
    if (out > 1) return 'void';
    if (out === 1) return isWay ? 'doorway' : 'wall';
    return Math.abs(x) <= 2 && Math.abs(y) <= 1 ? middle : floor;
  };
}

function wooded(trees: number, flowers: number): (plot: Plot) => Terrain {
  return ({ x, y, out, isWay, chance }) => {
    if (isWay || (Math.abs(x) <= 1 && Math.abs(y) <= 1)) return 'path';
    // A tree just south of the floor would hide what lies on it.
    if (out > (y > 0 ? 1 : 0) && chance < trees) return 'tree';
    return chance > 1 - flowers ? 'flowers' : 'grass';
  };
}

const garden = wooded(0.25, 0.3);

const themes = {
  house: walled('floor', 'carpet'),
  hall: walled('flagstones', 'flagstones'),
  forest: wooded(0.75, 0.06),
  garden,
  river: (plot: Plot): Terrain => {
    if (plot.y < -4 || plot.y > -3) return plot.y === -2 && !plot.isWay ? 'sand' : garden(plot);
    return plot.isWay ? 'bridge' : 'water';
  },
  street: ({ x, y, out, isWay, chance }: Plot): Terrain => {
    if (isWay || out === 0) return 'cobbles';
    const isBuiltOn = Math.abs(x) >= 2 && Math.abs(x) % 7 > 1;
    if (isBuiltOn && y === -3) return Math.abs(x) % 7 === 3 ? 'doorway' : 'wall';
    if (isBuiltOn && ((y < -3 && y > -7) || (y > 3 && y < 7))) return 'roof';
    return chance < 0.25 ? 'flowers' : 'grass';
  },
  cave: ({ out, isWay, chance }: Plot): Terrain =>
    isWay || out === 0 || (out === 1 && chance < 0.4) ? 'dirt' : 'rock',
};

export type Theme = keyof typeof themes;

const clues = new Vocabulary(Object.keys(themes) as Theme[], {
  house:
    'room inn tavern bar kitchen loft shop bakery office workshop emporium shed fireplace den post counter table bed beam stove',
  hall: 'tower temple belfry barracks armoury castle crypt',
  forest: 'wood tree undergrowth track road path toadstool',
  garden: 'meadow field farm lawn grass flower',
  river: 'bridge pond lake stream shore',
  street: 'alley square crossroads gate city town market',
  cave: 'cavern passage tunnel chamber chasm cobweb mine rock',
});

/** By its name, where the first clue counts ("Street outside the temple"), or else by its description. */
export function themeOf({ name, description }: Pick<Place, 'name' | 'description'>): Theme {
  return (
    `${name} ${description}`
      .split(/\s+/)
      .map((word) => clues.find(word))
      .find(Boolean) ?? 'house'
  );
}

export function sceneryOf(place: Place, isWay: (x: number, y: number) => boolean): TerrainAt {
  const [theme, seed] = [themes[themeOf(place)], seedOf(place.key)];
  return (x, y) => {
    const out = Math.max(0, Math.abs(x) - 4, Math.abs(y) - 2);
    return theme({ x, y, out, isWay: isWay(x, y), chance: noise(x, y, seed) });
  };
}
