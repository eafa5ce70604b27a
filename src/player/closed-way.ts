import { facingOf, STEP_X, STEP_Y } from '../content/directions.ts';
import { type Entity, NONE } from '../ecs/columns.ts';
import { cellAt } from '../space/cells.ts';
import { withDetours } from '../space/detours.ts';
import { type Goal, gapTo, isReached } from '../space/goal.ts';
import { chooseStep } from '../space/grid.ts';
import type { Route } from '../space/route.ts';
import { inWindow } from '../world/locations/floor.ts';
import type { Obstacle } from '../world/locations/obstacles.ts';
import type { CoreLocation, CoreView } from '../world/world.ts';

function gapFrom({ x, y, width, height }: Obstacle, tileX: number, tileY: number): number {
  return gapTo(tileX, x, width) + gapTo(tileY, y, height);
}

/** The obstacle nearest to a step, among those that can be opened or are avoided. Of equals, the oldest. */
function closedAt(world: CoreView, { area }: CoreLocation, x: number, y: number, facing: number): Entity {
  const { id } = world.components.Thing;
  let nearest = NONE;
  let leastGap = Number.POSITIVE_INFINITY;
  for (const thing of inWindow(world, world.floor.piles, cellAt(area, x, y))) {
    const obstacle = world.obstacles.get(thing);
    if (!obstacle || obstacle.kind === 'solid') continue;
    const gap = gapFrom(obstacle, x, y) + gapFrom(obstacle, x + STEP_X[facing], y + STEP_Y[facing]);
    if (gap > leastGap || (gap === leastGap && id[thing] > id[nearest])) continue;
    nearest = thing;
    leastGap = gap;
  }
  return nearest;
}

/**
 * Uses up a route that was planned with everything opened, and returns the first thing that closes it. None if
 * that route would not get to the goal either.
 */
export function firstClosedOn(world: CoreView, walker: Entity, route: Route, goal: Goal): Entity {
  const { Locate } = world.components;
  const location = world.locations[Locate.parent[walker]];
  const { opened } = location.grid;
  const ground = withDetours(location.grid, goal);
  let x = Locate.x[walker];
  let y = Locate.y[walker];
  let closed = NONE;
  while (!route.isEmpty) {
    const facing = chooseStep(opened, x, y, route.nextX, route.nextY);
    if (facing < 0) return NONE;
    if (closed === NONE && !ground.canStep(x, y, STEP_X[facing], STEP_Y[facing]))
      closed = closedAt(world, location, x, y, facing);
    x += STEP_X[facing];
    y += STEP_Y[facing];
    route.reach(x, y);
  }
  if (route.isPartial) return closed;
  if (!isReached(opened, goal, x, y)) return NONE;
  // The last thing in the way may stand between the route's end and the goal beside it.
  return closed === NONE && !isReached(ground, goal, x, y)
    ? closedAt(world, location, x, y, facingOf(Math.sign(goal.x - x), Math.sign(goal.y - y)))
    : closed;
}
