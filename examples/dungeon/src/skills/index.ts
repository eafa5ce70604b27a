import { definePlugin, defineVerb, NONE, objectType, type World, type WorldEvent } from 'tickwright';
import { train } from './experience.ts';
import { levelOf } from './levels.ts';
import { showLeaderboard, showSkills } from './windows.ts';

/** Only blows against monsters count, so two friends cannot train on each other. */
function learnFromBlow(world: World, { actor = NONE, target = NONE, amount = 0 }: WorldEvent): void {
  if (world.players.of(actor) && !world.players.of(target)) train(world, actor, 'melee', amount);
}

export const skills = definePlugin({
  name: 'skills',
  needs: ['combat'],
  verbs: [
    defineVerb({ name: 'skills', quiet: true, run: ({ world }, player) => showSkills(world, player) }),
    defineVerb({ name: 'leaders', run: ({ world }, player) => showLeaderboard(world, player) }),
  ],
  types: [
    objectType('leaderboard', { apply: ({ world }, _board, player) => showLeaderboard(world, player) }),
  ],
  windows: { skills: { answer: showLeaderboard }, leaderboard: { answer: showSkills } },
  hooks: {
    events: { login: (world, { actor = NONE }) => showSkills(world, actor), blow: learnFromBlow },
    combat: { damage: (world, striker, _struck, damage) => damage + levelOf(world, striker, 'melee') - 1 },
  },
});
