import type { TileMap } from '../../content/content.ts';
import { STEP_X, STEP_Y } from '../../content/directions.ts';
import type { Entity } from '../../ecs/columns.ts';
import { distance } from '../../space/cells.ts';
import { clampTo } from '../../space/goal.ts';
import { isRayClear, type SightMap } from '../../space/sight.ts';
import { isOnFloor } from '../containment/tree.ts';
import type { CoreLocation, CoreView } from '../world.ts';
import { edgeOf, sizeOf } from './obstacles.ts';

/** How near an act needs its target to be. */
export interface Range {
  readonly tiles: number;
  readonly needsSight: boolean;
}

type Ends = [fromX: number, fromY: number, toX: number, toY: number];

function isTerrainOpaque({ map, changedTiles }: CoreLocation, tile: number): boolean {
  const { legend, layers, opaque, blocked } = map as TileMap;
  if (legend) return legend[layers[0][tile]].isOpaque;
  return (opaque && !changedTiles?.has(tile) ? opaque : blocked)[tile] === 1;
}

/** Terrain and whatever is shut hide what is behind them. Furniture does not. */
function sightMapOf(location: CoreLocation): SightMap {
  const { grid, width } = location;
  return {
    isOpaque: (x, y) =>
      isTerrainOpaque(location, y * width + x) || (grid.isFilled(x, y) && !grid.opened.isFilled(x, y)),
    hasWall: (x, y, facing) => grid.hasWall(x, y, facing),
  };
}

/** The tiles that a thing covers. A door on an edge counts as being on both sides of it. */
function areaOf(world: CoreView, thing: Entity): { x: number; y: number; width: number; height: number } {
  const [x, y] = [world.components.Locate.x[thing], world.components.Locate.y[thing]];
  const edge = edgeOf(world, thing);
  if (edge === undefined) return { x, y, ...sizeOf(world, thing) };
  const [dx, dy] = [STEP_X[edge], STEP_Y[edge]];
  return {
    x: Math.min(x, x + dx),
    y: Math.min(y, y + dy),
    width: 1 + Math.abs(dx),
    height: 1 + Math.abs(dy),
  };
}

/** The tile of each that is nearest to the other. */
function nearestTiles(world: CoreView, one: Entity, other: Entity): Ends {
  const [from, to] = [areaOf(world, one), areaOf(world, other)];
  const [x, y] = [clampTo(to.x, from.x, from.width), clampTo(to.y, from.y, from.height)];
  return [x, y, clampTo(x, to.x, to.width), clampTo(y, to.y, to.height)];
}

/** False unless both are on the floor of one location. In a room, everything is in range and in sight. */
export function isInRange(world: CoreView, from: Entity, to: Entity, { tiles, needsSight }: Range): boolean {
  const { parent } = world.components.Locate;
  if (!isOnFloor(world, from) || !isOnFloor(world, to) || parent[from] !== parent[to]) return false;
  const location = world.locations[parent[from]];
  if (!location.map) return true;
  const ends = nearestTiles(world, from, to);
  return distance(...ends) <= tiles && (!needsSight || isRayClear(sightMapOf(location), ...ends));
}
