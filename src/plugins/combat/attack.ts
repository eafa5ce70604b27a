import type { ActContext, Entity, Outcome, Refusal, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  callMethod,
  defineVerb,
  done,
  isStunned,
  refused,
  theName,
  vetoOf,
} from '../../core.ts';
import { canFight, isFighting, startAttack } from './fights.ts';
import { attackRangeOf } from './range.ts';
import { sentences } from './sentences.ts';
import { isSpared, stopSparing } from './sparing.ts';

const CANNOT_ATTACK = refused('cannot-attack');

function isPeaceful(world: WorldView, thing: Entity): boolean {
  return archetypeOf(world, thing).vetoes.COMBAT !== undefined;
}

/** Hunters ask this of every player near them in each tick. */
export function refusePrey(world: WorldView, prey: Entity, hunter: Entity): Refusal | undefined {
  const isPeace = isPeaceful(world, prey) || isPeaceful(world, world.components.Locate.parent[hunter]);
  return !isPeace && canFight(world, hunter) && canFight(world, prey) && !isSpared(world, prey)
    ? undefined
    : CANNOT_ATTACK;
}

/** What the `attack` method does unless a type says otherwise. */
export function beginFight({ world }: ActContext, target: Entity, actor: Entity): Outcome {
  const [who, whom] = [theName(world, actor), theName(world, target)];
  if (target === actor) return refused('cannot-attack', sentences.notYourself(world));
  if (!canFight(world, target) || !canFight(world, actor))
    return refused('cannot-attack', sentences.cannot(world, { whom }));
  if (isStunned(world, actor)) return refused('stunned');
  if (isFighting(world, actor)) return refused('in-combat', sentences.already(world));
  if (isSpared(world, target) && !world.players.of(actor)) return CANNOT_ATTACK;

  stopSparing(world, actor);
  startAttack(world, actor, target);
  announce(
    world,
    { kind: 'attack', actor, target },
    {
      actor: sentences.youAttack(world, { whom }),
      target: sentences.attacksYou(world, { who }),
      others: sentences.attacks(world, { who, whom }),
    },
  );
  return done;
}

export const attack = defineVerb({
  name: 'attack',
  words: ['attack', 'hit', 'kill'],
  help: sentences.attackHelp,
  range: attackRangeOf,
  needsSight: true,
  among: 'seen',
  prefers: canFight,
  veto: 'COMBAT',
  menu: ({ isNpc, isPlayer, components, vetoes }) =>
    (isNpc || isPlayer) && 'Health' in components && !vetoes.COMBAT,
  menuOrder: 30,
  run: ({ world }, actor, _values, target) =>
    vetoOf(world, world.components.Locate.parent[actor], 'COMBAT') ??
    callMethod(world, 'attack', target, actor),
});
