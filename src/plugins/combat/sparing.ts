import type { Entity, World, WorldView } from '../../core.ts';
import { archetypeOf, removeComponent, setValues, spotOf, startTimer } from '../../core.ts';

// No NPC starts a fight with a player who has just died, until they leave where they woke or attack something.

export function isSpared(world: WorldView, creature: Entity): boolean {
  return world.shipped.Spared.has[creature] === 1;
}

/** It has no time limit, or a hunter at the start would kill an idle player over and over. */
export function spare(world: World, player: Entity): void {
  const { into, x, y } = spotOf(world, player);
  const location = archetypeOf(world, into).key;
  setValues(world, player, world.shipped.Spared, { location, x, y, due: world.rules.roundMs });
}

export function stopSparing(world: World, creature: Entity): void {
  removeComponent(world, creature, world.shipped.Spared);
}

export function checkSpared(world: World, player: Entity): void {
  const { Spared } = world.shipped;
  const { into, x, y } = spotOf(world, player);
  const isNear =
    Math.max(Math.abs(x - Spared.x[player]), Math.abs(y - Spared.y[player])) <= world.rules.leash;
  if (isNear && world.components.Thing.archetype[into] === Spared.location[player])
    startTimer(world, player, Spared.due, world.rules.roundMs);
  else stopSparing(world, player);
}
