import { STEP_X, STEP_Y } from '../content/directions.ts';
import { type Entity, NONE } from '../ecs/columns.ts';
import { CELL_SIDE, cellAt, distance } from '../space/cells.ts';
import { chooseStep } from '../space/grid.ts';
import { gapBetween } from '../things/floor.ts';
import { isSpared } from '../things/spared.ts';
import { archetypeOf } from '../things/tree.ts';
import type { Location, WorldView } from '../things/world.ts';
import { canFight } from '../types/base/combat.ts';

export function isWithinLeash(world: WorldView, npc: Entity, other: Entity): boolean {
  const { Errand, Locate } = world.components;
  return (
    distance(Errand.homeX[npc], Errand.homeY[npc], Locate.x[other], Locate.y[other]) <= world.rules.leash
  );
}

function isPeaceful(world: WorldView, thing: Entity): boolean {
  return archetypeOf(world, thing).vetoes.COMBAT !== undefined;
}

/** The nearest player in range that it could fight, or none. */
export function findPrey(world: WorldView, npc: Entity, { entity, area, grid }: Location): Entity {
  const { Hunt, Locate } = world.components;
  const { first, next } = world.floor.players;
  if (isPeaceful(world, entity) || !canFight(world, npc)) return NONE;
  const range = Hunt.range[npc];
  const right = Math.min(grid.width - 1, Locate.x[npc] + range);
  const bottom = Math.min(grid.height - 1, Locate.y[npc] + range);

  let prey = NONE;
  let nearest = range + 1;
  for (let y = cellEdge(Locate.y[npc] - range); y <= bottom; y += CELL_SIDE) {
    for (let x = cellEdge(Locate.x[npc] - range); x <= right; x += CELL_SIDE) {
      for (let player = first[cellAt(area, x, y)]; player !== NONE; player = next[player]) {
        const gap = gapBetween(world, npc, player);
        if (gap >= nearest || !isWithinLeash(world, npc, player)) continue;
        if (!canFight(world, player) || isPeaceful(world, player) || isSpared(world, player)) continue;
        prey = player;
        nearest = gap;
      }
    }
  }
  return prey;
}

function cellEdge(tile: number): number {
  return tile <= 0 ? 0 : tile - (tile % CELL_SIDE);
}

/** The facing of a step straight at a creature that ends beside it, never under it. -1 if there is none. */
export function stepAt(world: WorldView, npc: Entity, target: Entity, { grid }: Location): number {
  const { x, y } = world.components.Locate;
  const gap = gapBetween(world, npc, target);
  if (gap > 1) return chooseStep(grid, x[npc], y[npc], x[target], y[target]);
  for (let facing = 0; facing < 8; facing += 2) {
    const offX = Math.abs(x[npc] + STEP_X[facing] - x[target]);
    const offY = Math.abs(y[npc] + STEP_Y[facing] - y[target]);
    if (offX + offY === 1 && grid.canStep(x[npc], y[npc], STEP_X[facing], STEP_Y[facing])) return facing;
  }
  return -1;
}
