import type { Entity } from '../../ecs/columns.ts';
import { NONE } from '../../ecs/columns.ts';
import { CELL_SIDE, cellAt } from '../../space/cells.ts';
import { refuseAsync } from '../methods/calls.ts';
import type { WorldView } from '../public-world.ts';
import type { CoreView } from '../world.ts';
import { gapBetween } from './floor.ts';

export type PlayerTest = (world: WorldView, player: Entity, seeker: Entity) => boolean;

function cellEdge(tile: number): number {
  return tile <= 0 ? 0 : tile - (tile % CELL_SIDE);
}

/** The nearest within so many tiles of a thing on the floor that passes the test, or none. Of equals, the oldest. */
export function nearestPlayer(world: CoreView, seeker: Entity, range: number, accepts?: PlayerTest): Entity {
  const { Locate, Thing } = world.components;
  const { first, next } = world.floor.players;
  const { area, width, height } = world.locations[Locate.parent[seeker]];
  const right = Math.min(width - 1, Locate.x[seeker] + range);
  const bottom = Math.min(height - 1, Locate.y[seeker] + range);
  let nearest = NONE;
  let leastGap = range;
  for (let y = cellEdge(Locate.y[seeker] - range); y <= bottom; y += CELL_SIDE) {
    for (let x = cellEdge(Locate.x[seeker] - range); x <= right; x += CELL_SIDE) {
      for (let player = first[cellAt(area, x, y)]; player > NONE; player = next[player]) {
        const gap = gapBetween(world, seeker, player);
        const isNearer =
          gap < leastGap || (gap === leastGap && (nearest === NONE || Thing.id[player] < Thing.id[nearest]));
        if (!isNearer || player === seeker) continue;
        const answer = accepts?.(world.public, player, seeker);
        refuseAsync(world.calls, 'nearestPlayer: accepts', answer);
        if (answer === false) continue;
        nearest = player;
        leastGap = gap;
      }
    }
  }
  return nearest;
}
