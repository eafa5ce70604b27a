import { type Entity, NONE } from '../ecs/columns.ts';
import * as health from '../things/health.ts';
import type { World } from '../things/world.ts';
import { checkEntity, checkNumber } from './arguments.ts';

/** Restores health, up to the creature's maximum. */
export function heal(world: World, creature: Entity, points: number): void {
  checkEntity('heal', world, 'creature', creature);
  checkNumber('heal', 'points', points);
  health.heal(world, creature, points);
}

/** Damage closes a player's modal and holds up their logout. At 0 health the creature dies. */
export function hurt(world: World, creature: Entity, points: number, by: Entity = NONE): void {
  checkEntity('hurt', world, 'creature', creature);
  checkNumber('hurt', 'points', points);
  checkEntity('hurt', world, 'by', by);
  health.hurt(world, creature, points, by);
}
