import { type Entity, NONE } from '../ecs/columns.ts';
import { managed } from './managed.ts';
import { startTimer, stopTimer } from './timers.ts';
import { removeComponent, setValues } from './values.ts';
import type { World, WorldView } from './world.ts';

export function isFighting(world: WorldView, creature: Entity): boolean {
  return world.components.Fight.has[creature] === 1;
}

/** Whom it attacks, or else the first who attacks it. */
export function opponentOf(world: WorldView, creature: Entity): Entity {
  const [attacker = NONE] = world.attackersOf.get(creature) ?? [];
  return world.components.Fight.foe[creature] || attacker;
}

export function startAttack(world: World, attacker: Entity, foe: Entity): void {
  const { Fight } = world.components;
  setValues(world, foe, Fight);
  setValues(world, attacker, Fight, { foe, lastBlowTick: world.tick });
  startTimer(world, attacker, Fight.round, world.rules.roundMs);
  world.attackersOf.set(foe, (world.attackersOf.get(foe) ?? new Set<Entity>()).add(attacker));
}

function standDownIfFree(world: World, creature: Entity): void {
  if (opponentOf(world, creature) === NONE) removeComponent(world, creature, world.components.Fight);
}

export function endAttack(world: World, attacker: Entity): void {
  const foe = world.components.Fight.foe[attacker];
  if (foe === NONE) return;
  managed(world).Fight.foe[attacker] = NONE;
  stopTimer(world, attacker, world.components.Fight.round);
  const attackers = world.attackersOf.get(foe);
  attackers?.delete(attacker);
  if (attackers?.size === 0) world.attackersOf.delete(foe);
  standDownIfFree(world, attacker);
  standDownIfFree(world, foe);
}

/** Ends its own attack, and every attack on it. */
export function endFights(world: World, creature: Entity): void {
  endAttack(world, creature);
  for (const attacker of [...(world.attackersOf.get(creature) ?? [])]) endAttack(world, attacker);
}
