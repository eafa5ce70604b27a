import { type Entity, NONE } from '../ecs/columns.ts';
import { callMethod } from './call-method.ts';
import { closeModal } from './modal.ts';
import { startDelay } from './timers.ts';
import { exists, isListed } from './tree.ts';
import type { World } from './world.ts';

/** Starts the delay of a fighter who is below full health, however that came about. */
export function alignHealing(world: World, creature: Entity): void {
  const { Health } = world.components;
  const isHurt = Health.current[creature] < Health.maximum[creature];
  const canHeal = Health.restore[creature] > 0 && Health.after[creature] + Health.jitter[creature] > 0;
  if (isHurt && canHeal && Health.due[creature] === 0 && isListed(world, creature))
    startDelay(world, creature, Health);
}

export function heal(world: World, creature: Entity, points: number): void {
  const { has, current, maximum } = world.components.Health;
  if (has[creature] === 1)
    current[creature] = Math.min(maximum[creature], current[creature] + Math.max(0, points));
  alignHealing(world, creature);
}

/** Damage closes a player's modal and holds up their logout. At 0 health the creature dies. */
export function hurt(world: World, creature: Entity, points: number, by: Entity = NONE): void {
  const { has, current } = world.components.Health;
  if (has[creature] === 0 || !exists(world, creature) || !isListed(world, creature)) return;
  const player = world.players.of(creature);
  if (player) {
    player.lastHitTick = world.tick;
    closeModal(world, player);
  }
  current[creature] = Math.max(0, current[creature] - Math.max(0, points));
  alignHealing(world, creature);
  if (current[creature] === 0) callMethod(world, 'die', creature, by);
}
