import type { Entity, World, WorldView } from '../../core.ts';
import {
  callMethod,
  checkEntities,
  closeWindow,
  exists,
  isInPlay,
  NONE,
  setValues,
  startDelay,
  ticksFor,
} from '../../core.ts';

function checkPoints(call: string, points: number): void {
  if (typeof points !== 'number' || Number.isNaN(points))
    throw new TypeError(
      `${call}: points must be a number, not ${typeof points === 'number' ? points : typeof points}.`,
    );
}

/** False for everything in a game without this plugin. */
function hasHealth(world: WorldView, creature: Entity): boolean {
  return exists(world, creature) && world.components.Health?.has[creature] === 1;
}

/** Starts the healing of whatever is below full health, however that came about. */
export function startHealing(world: World, creature: Entity): void {
  const { Health } = world.components;
  const isHurt = Health.current[creature] < Health.maximum[creature];
  const canHeal = Health.restore[creature] > 0 && Health.after[creature] + Health.jitter[creature] > 0;
  if (isHurt && canHeal && Health.due[creature] === 0 && isInPlay(world, creature))
    startDelay(world, creature, Health);
}

/** Restores health, up to the creature's maximum. */
export function heal(world: World, creature: Entity, points: number): void {
  checkEntities('heal', world, { creature });
  checkPoints('heal', points);
  if (!hasHealth(world, creature)) return;
  const { current, maximum } = world.components.Health;
  current[creature] = Math.min(maximum[creature], current[creature] + Math.max(0, points));
  startHealing(world, creature);
}

/** Damage closes a player's window and holds up their logout. At 0 health the creature dies. */
export function hurt(world: World, creature: Entity, points: number, by: Entity = NONE): void {
  checkEntities('hurt', world, { creature, by });
  checkPoints('hurt', points);
  if (!hasHealth(world, creature) || !isInPlay(world, creature)) return;
  if (world.players.of(creature)) {
    setValues(world, creature, world.shipped.LastHit, { tick: world.tick });
    closeWindow(world, creature, 'interrupted');
  }
  const { current } = world.components.Health;
  current[creature] = Math.max(0, current[creature] - Math.max(0, points));
  startHealing(world, creature);
  if (current[creature] === 0) callMethod(world, 'die', creature, by);
}

export function wasHitLately(world: WorldView, player: Entity): boolean {
  const { has, tick } = world.shipped.LastHit;
  return has[player] === 1 && world.tick - tick[player] < ticksFor(world, world.rules.combatLogoutMs);
}
