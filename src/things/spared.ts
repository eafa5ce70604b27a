import type { Entity } from '../ecs/columns.ts';
import { distance } from '../space/cells.ts';
import { startTimer } from './timers.ts';
import { spotOf } from './travel.ts';
import { archetypeOf } from './tree.ts';
import { removeComponent, setValues } from './values.ts';
import type { World, WorldView } from './world.ts';

export function isSpared(world: WorldView, creature: Entity): boolean {
  return world.components.Spared.has[creature] === 1;
}

/** It has no time limit, or a hunter at the start would kill an idle player over and over. */
export function spare(world: World, player: Entity): void {
  const { into, x, y } = spotOf(world, player);
  const { roundMs } = world.rules;
  setValues(world, player, world.components.Spared, {
    location: archetypeOf(world, into).key,
    x,
    y,
    due: roundMs,
  });
}

export function stopSparing(world: World, creature: Entity): void {
  if (isSpared(world, creature)) removeComponent(world, creature, world.components.Spared);
}

export function checkSpared(world: World, player: Entity): void {
  const { Spared, Thing } = world.components;
  const { into, x, y } = spotOf(world, player);
  const isNear = distance(x, y, Spared.x[player], Spared.y[player]) <= world.rules.leash;
  if (isNear && Thing.archetype[into] === Spared.location[player])
    startTimer(world, player, Spared.due, world.rules.roundMs);
  else stopSparing(world, player);
}
