import {
  closeWindow,
  done,
  type Entity,
  type Outcome,
  showWindow,
  topRows,
  valuesOf,
  type Widget,
  type Window,
  type World,
  type WorldView,
  windowOf,
} from 'tickwright';
import { experienceFor, levelOf, SKILLS, type Skill } from './levels.ts';

function barOf(world: WorldView, player: Entity, skill: Skill): Widget {
  const level = levelOf(world, player, skill);
  return {
    type: 'bar',
    key: skill,
    label: `${skill}, level ${level}`,
    value: world.components.Skills[skill][player] - experienceFor(level),
    max: experienceFor(level + 1) - experienceFor(level),
  };
}

export function skillsPanel(world: WorldView, player: Entity): Window {
  return {
    kind: 'skills',
    title: 'Skills',
    panel: true,
    widgets: [
      ...SKILLS.map((skill) => barOf(world, player, skill)),
      { type: 'button', key: 'leaders', label: 'Leaderboard' },
    ],
  };
}

export function showLeaderboard(world: World, player: Entity): Outcome {
  const { Score } = world.components;
  const rows = topRows(world, Score, 'experience', 50).map((row, place) => {
    const { name, experience } = valuesOf(world, row, Score);
    return { key: name, cells: [place + 1, name, experience] };
  });
  showWindow(world, player, {
    kind: 'leaderboard',
    title: 'Leaderboard',
    widgets: [
      { type: 'table', key: 'scores', columns: ['Place', 'Name', 'Experience'], rows },
      { type: 'button', key: 'skills', label: 'My skills' },
    ],
  });
  return done;
}

/** From the leaderboard, it brings back a panel that its player has closed. */
export function showSkills(world: World, player: Entity): Outcome {
  if (windowOf(world, player, 'leaderboard')) closeWindow(world, player);
  showWindow(world, player, skillsPanel(world, player));
  return done;
}
