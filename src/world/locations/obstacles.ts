import type { Entity } from '../../ecs/columns.ts';
import { NO_CELL } from '../../space/cells.ts';
import type { Grid } from '../../space/grid.ts';
import { isOnFloor } from '../containment/tree.ts';
import type { CoreView, CoreWorld } from '../world.ts';

/** What one thing has added to a collision grid, kept so that exactly that is taken away again. */
export interface Obstacle {
  readonly grid: Grid;
  /** What is `avoided` stops no step, but routes go round it. */
  readonly kind: 'solid' | 'openable' | 'avoided';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The facing of the edge that it walls off. Without one, it fills its tiles. */
  readonly wall?: number;
}

/** The tiles across and down that an object covers, as it is turned. */
export function sizeOf(world: CoreView, thing: Entity): { width: number; height: number } {
  const { has, width, height, turn } = world.components.Footprint;
  if (has[thing] === 0) return { width: 1, height: 1 };
  const isSideways = turn[thing] % 2 === 1;
  return isSideways
    ? { width: height[thing], height: width[thing] }
    : { width: width[thing], height: height[thing] };
}

/** The facing of the tile edge that a thing's collider stands on, if it stands on one. */
export function edgeOf(world: CoreView, thing: Entity): number | undefined {
  const { edge, fills } = world.shipped.Collider;
  return fills[thing] === 0 && edge[thing] !== 0 ? (edge[thing] - 1) * 2 : undefined;
}

function obstacleOf(world: CoreWorld, thing: Entity): Obstacle | undefined {
  const { Locate, Footprint, Creature } = world.components;
  const { Collider } = world.shipped;
  const isShut = Collider.has[thing] === 1 && Collider.open[thing] === 0;
  const isSolid = Collider.has[thing] === 0 && Footprint.solid[thing] === 1 && Creature.has[thing] === 0;
  const isAvoided = world.floor.triggers.cellOf[thing] !== NO_CELL && world.methods.isAvoided(world, thing);
  if (!(isShut || isSolid || isAvoided) || !isOnFloor(world, thing)) return undefined;

  const { grid, map } = world.locations[Locate.parent[thing]];
  const wall = isShut ? edgeOf(world, thing) : undefined;
  if (!map || (isShut && wall === undefined && Collider.fills[thing] === 0)) return undefined;
  const [x, y] = [Locate.x[thing], Locate.y[thing]];
  // A trigger is set off from its own tile alone.
  if (!isShut && !isSolid) return { grid, kind: 'avoided', x, y, width: 1, height: 1 };
  return { grid, kind: isShut ? 'openable' : 'solid', x, y, ...sizeOf(world, thing), wall };
}

function mark(grid: Grid, { kind, x, y, width, height, wall }: Obstacle, isAdded: boolean): void {
  for (let row = y; row < Math.min(y + height, grid.height); row++) {
    for (let column = x; column < Math.min(x + width, grid.width); column++) {
      if (kind === 'avoided') grid.countAvoided(column, row, isAdded ? 1 : -1);
      else if (wall === undefined) grid[isAdded ? 'fill' : 'unfill'](column, row);
      else grid[isAdded ? 'addWall' : 'removeWall'](column, row, wall);
    }
  }
}

function apply(obstacle: Obstacle, isAdded: boolean): void {
  const { grid, kind } = obstacle;
  mark(grid, obstacle, isAdded);
  if (kind === 'solid') mark(grid.opened, obstacle, isAdded);
  else grid.closedCount += isAdded ? 1 : -1;
}

/** Makes collision agree with a collider or a solid object, whatever has happened to it. */
export function alignObstacle(world: CoreWorld, thing: Entity): void {
  const [before, now] = [world.obstacles.get(thing), obstacleOf(world, thing)];
  if (before) apply(before, false);
  if (now) apply(now, true);
  if (now) world.obstacles.set(thing, now);
  else if (before) world.obstacles.delete(thing);
}
