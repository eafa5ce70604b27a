import { STEP_X, STEP_Y } from '../../src/content/directions.ts';
import type { Goal } from '../../src/space/goal.ts';
import { chooseStep, Grid } from '../../src/space/grid.ts';
import { Planner } from '../../src/space/planner.ts';
import { Route } from '../../src/space/route.ts';

export const [NORTH, , EAST, SOUTHEAST, SOUTH, , WEST] = [0, 1, 2, 3, 4, 5, 6];

/** `#` is a blocked tile. */
export function drawn(...rows: string[]) {
  const blocked = Uint8Array.from(rows.join(''), (tile) => (tile === '#' ? 1 : 0));
  return new Grid(rows[0].length, rows.length, blocked);
}

export function tile(x, y): Goal {
  return { kind: 'tile', x, y, width: 1, height: 1, sides: 0 };
}

export function creature(x, y): Goal {
  return { kind: 'beside', x, y, width: 1, height: 1, sides: 15 };
}

/** Plans, then walks the route as a player would. */
export function walk(grid, [x, y]: number[], goal, planner = new Planner(60_000)) {
  const route = new Route();
  planner.startTick();
  planner.plan(grid, x, y, goal, route);
  const path: number[][] = [];
  while (!route.isEmpty) {
    const facing = chooseStep(grid, x, y, route.nextX, route.nextY);
    if (STEP_X[facing] !== Math.sign(route.nextX - x) || STEP_Y[facing] !== Math.sign(route.nextY - y)) {
      throw new Error(`The route is blocked at ${x},${y}.`);
    }
    x += STEP_X[facing];
    y += STEP_Y[facing];
    path.push([x, y]);
    route.reach(x, y);
  }
  return { end: [x, y], steps: path.length, path, isPartial: route.isPartial };
}
