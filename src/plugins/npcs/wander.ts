import type { Entity, World } from '../../core.ts';
import { displace, locationOf, mayStep, Or, query, stepToward, ticksFor } from '../../core.ts';
import { headFor, isFreeNpc, settle } from './roaming.ts';

function pickGoal(world: World, npc: Entity): void {
  const { homeX, homeY } = world.shipped.Roaming;
  const { width, height } = locationOf(world, npc);
  const range = world.components.Wander.range[npc];
  const x = homeX[npc] - range + world.random.below(2 * range + 1);
  const y = homeY[npc] - range + world.random.below(2 * range + 1);
  headFor(world, npc, Math.min(width - 1, Math.max(0, x)), Math.min(height - 1, Math.max(0, y)));
}

function putBackHome(world: World, npc: Entity): void {
  const { homeX, homeY, stuckTicks } = world.shipped.Roaming;
  displace(world, npc, { into: world.components.Locate.parent[npc], x: homeX[npc], y: homeY[npc] });
  headFor(world, npc, homeX[npc], homeY[npc]);
  stuckTicks[npc] = 0;
}

/** It steps straight at its goal with no search, so a fence can hold it. */
function wander(world: World, npc: Entity): void {
  const { goalX, goalY, homeX, homeY, stuckTicks } = world.shipped.Roaming;
  const x = world.components.Locate.x[npc];
  const y = world.components.Locate.y[npc];
  const isIdle = x === goalX[npc] && y === goalY[npc];
  if (isIdle && world.random.below(world.rules.wanderOneIn) === 0) pickGoal(world, npc);

  const hasGoal = x !== goalX[npc] || y !== goalY[npc];
  const hasStepped = hasGoal && stepToward(world, npc, goalX[npc], goalY[npc]);
  if (!hasStepped) headFor(world, npc, x, y);
  const isStuck = !hasStepped && (x !== homeX[npc] || y !== homeY[npc]);
  stuckTicks[npc] = isStuck ? stuckTicks[npc] + 1 : 0;
  if (isStuck && stuckTicks[npc] >= ticksFor(world, world.rules.stuckMs)) putBackHome(world, npc);
}

/** NPCs with nobody to chase stroll about their homes. One with no `Wander` only goes back there. */
export function wanderNpcs(world: World): void {
  const { Awake, Roaming, Walking } = world.shipped;
  for (const npc of query(world, [Awake, Or(world.components.Wander, Roaming)])) {
    if (!isFreeNpc(world, npc) || Roaming.chasedAt[npc] === world.tick) continue;
    settle(world, npc);
    if (Walking.has[npc] === 1 || !mayStep(world, npc)) continue;
    if (Roaming.heldUntil[npc] < world.tick && locationOf(world, npc).isMap) wander(world, npc);
  }
}
