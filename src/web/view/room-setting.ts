import type { Thing } from '../../client/index.ts';
import { knownLook } from '../art/looks.ts';
import { ownArt } from '../art/own-art.ts';
import type { Picture } from '../art/pixels.ts';
import type { TerrainAt } from '../art/terrains.ts';
import { paintTerrain } from '../art/tiles.ts';
import { headingOf, type Viewpoint } from '../compass.ts';
import { sceneryOf, themeOf } from './room-themes.ts';
import { PATCH, type Point, type Setting } from './setting.ts';

const spots = (list: string): Point[] =>
  list.split(' ').map((spot) => ({ x: Number(spot.split(',')[0]), y: Number(spot.split(',')[1]) }));

const OWN_SPOT = { x: 0, y: 1 };
const CREATURE_SPOTS = spots('-2,0 2,0 0,-1 -4,1 4,1 -3,-1 3,-1 -1,0 1,0 -3,0 3,0');
const SCENERY_SPOTS = spots('-2,-2 2,-2 -1,-2 1,-2 -4,-1 4,-1 -3,-2 3,-2');
const PILE_SPOTS = spots('2,2 -2,2 3,1 -3,1 1,2 -1,2 3,2 -3,2 2,1 -2,1 1,-1 -1,-1 2,-1 -2,-1');

function doorstepOf(direction: unknown): Point {
  const heading = headingOf(direction);
  if (!heading) return { x: direction === 'up' ? 4 : -4, y: -2 };
  return { x: heading.x * (heading.y ? 4 : 5), y: heading.y * 3 };
}

/** A room has no tiles, so it is staged: scenery to suit its words, a way to each exit, and a spot for each thing. */
export class RoomSetting implements Setting {
  readonly isRoom = true;
  readonly isDark: boolean;
  readonly bounds = { x: -5, y: -3.5, width: 11, height: 7.5 };
  readonly exits: Setting['exits'];
  readonly terrainAt: TerrainAt;
  private taken = new Map<number, Point>();

  constructor(private readonly me: Viewpoint) {
    const { place } = me;
    this.isDark = themeOf(place) === 'cave';
    this.exits = place.exits.map((exit) => ({ ...doorstepOf(exit.direction), exit }));
    const ways = this.exits.filter(({ exit }) => headingOf(exit.direction));
    const stairs = this.exits.filter((each) => !ways.includes(each));
    const scenery = sceneryOf(place, (x, y) =>
      ways.some((way) =>
        way.y === 0
          ? y === 0 && x * way.x > 0
          : (x === way.x && y * way.y > 0) || (y === 0 && x * way.x > 0 && x / way.x <= 1),
      ),
    );
    this.terrainAt = (x, y) =>
      stairs.some((step) => step.x === x && step.y === y) ? 'stairs' : scenery(x, y);
  }

  paintPatch(left: number, top: number): Picture {
    return paintTerrain(this.terrainAt, left, top, PATCH);
  }

  /** A thing keeps its spot while it stays. When the spots run out, the rest are only listed. */
  arrange(things: readonly Thing[]): Map<number, Point> {
    const before = this.taken;
    const inUse = new Set(things.map(({ id }) => before.get(id)));
    this.taken = new Map();
    for (const thing of things) {
      const spot = before.get(thing.id) ?? this.spotsFor(thing).find((each) => !inUse.has(each));
      if (spot) this.taken.set(thing.id, spot);
      inUse.add(spot);
    }
    return this.taken;
  }

  private spotsFor(thing: Thing): readonly Point[] {
    const { traits, components } = thing;
    if (thing.id === this.me.self.id) return [OWN_SPOT];
    if (traits.door && components.Door?.exit !== 'none') return [doorstepOf(components.Door?.exit)];
    if (traits.creature) return CREATURE_SPOTS;
    if (!traits.scenery) return PILE_SPOTS;
    return ownArt.of(thing) || knownLook(thing) ? SCENERY_SPOTS : [];
  }
}
