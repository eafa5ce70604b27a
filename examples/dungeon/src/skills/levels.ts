import type { Entity, WorldView } from 'tickwright';

export const SKILLS = ['melee', 'magic'] as const;
export type Skill = (typeof SKILLS)[number];

/** Level 2 takes 20 experience, level 3 takes 80, and so on. */
export function experienceFor(level: number): number {
  return 20 * (level - 1) ** 2;
}

export function levelOf(world: WorldView, player: Entity, skill: Skill): number {
  return 1 + Math.floor(Math.sqrt(world.components.Skills[skill][player] / experienceFor(2)));
}
