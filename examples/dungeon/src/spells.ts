import {
  callMethod,
  definePlugin,
  defineVerb,
  done,
  hurt,
  nameOf,
  narrate,
  refused,
  type SimulatedPlayer,
  type Steps,
  spotOf,
  startTimer,
  tell,
  theName,
  vetoOf,
} from 'tickwright';
import { isFighting } from 'tickwright/plugins';
import { resist } from './resistances.ts';
import { train } from './skills/experience.ts';
import { levelOf } from './skills/levels.ts';

const RECOVERY_MS = 3000;

/** By the time that `run` is called, the caster has walked to within six tiles and has a clear line. */
const firebolt = defineVerb({
  name: 'firebolt',
  words: ['firebolt', 'cast'],
  help: 'firebolt CREATURE: burn it from up to six tiles away',
  range: 6,
  needsSight: true,
  among: 'seen',
  veto: 'COMBAT',
  menu: ({ isNpc, components }) => isNpc && 'Health' in components,

  run({ world }, caster, _values, target) {
    const { Caster, Health, Player } = world.components;
    const peace = vetoOf(world, spotOf(world, caster).into, 'COMBAT');
    if (peace) return peace;
    if (!Health.has[target] || Player.has[target]) return refused('no-target', 'That will not burn.');
    if (Caster.recovers[caster]) return refused('too-soon', 'You are still gathering your strength.');

    const damage = resist(world, target, 'fire', 3 + levelOf(world, caster, 'magic'));
    startTimer(world, caster, Caster.recovers, RECOVERY_MS);
    tell(world, caster, `Your firebolt burns ${theName(world, target)} for ${damage}.`);
    narrate(world, caster, `${nameOf(world, caster)} hurls a firebolt at ${theName(world, target)}.`);
    train(world, caster, 'magic', damage);
    if (!isFighting(world, target)) callMethod(world, 'attack', caster, target);
    hurt(world, target, damage, caster);
    return done;
  },
});

function* burnSomething(player: SimulatedPlayer): Steps {
  const target = player.near(player.seen('firebolt'));
  if (target) yield player.doTo('firebolt', target);
}

export const spells = definePlugin({
  name: 'spells',
  needs: ['combat', 'skills'],
  verbs: [firebolt],
  simulate: [{ weight: 6, play: burnSomething }],
});
