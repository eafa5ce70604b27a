import {
  addRow,
  type Entity,
  findRow,
  NONE,
  nameOf,
  refuseRow,
  tell,
  updateWindow,
  type World,
} from 'tickwright';
import { isGuest } from '../characters.ts';
import { levelOf, SKILLS, type Skill } from './levels.ts';
import { skillsPanel } from './windows.ts';

/** A character leaves the world when they log out, so the leaderboard keeps its own copy of their total. */
function recordScore(world: World, player: Entity): void {
  const { Score, Skills } = world.components;
  const name = nameOf(world, player);
  let row = findRow(world, Score, name);
  if (row === NONE && refuseRow(world, Score, name)) return;
  if (row === NONE) row = addRow(world, Score, { name });
  Score.experience[row] = SKILLS.reduce((sum, skill) => sum + Skills[skill][player], 0);
}

export function train(world: World, player: Entity, skill: Skill, experience: number): void {
  const before = levelOf(world, player, skill);
  world.components.Skills[skill][player] += experience;
  const level = levelOf(world, player, skill);
  if (level > before) tell(world, player, `Your ${skill} is now level ${level}.`);
  updateWindow(world, player, skillsPanel(world, player));
  if (!isGuest(world, player)) recordScore(world, player);
}
