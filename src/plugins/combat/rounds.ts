import type { Entity, World, WorldView } from '../../core.ts';
import {
  adjustByHook,
  announce,
  archetypeOf,
  equipmentOf,
  exists,
  gapBetween,
  isStunned,
  NONE,
  startTimer,
  tell,
  theName,
  ticksFor,
  useOf,
} from '../../core.ts';
import { hurt } from '../health/index.ts';
import type { Fighter } from './blow-wording.ts';
import { ONLOOKER, STRIKER, STRUCK, wordBlow } from './blow-wording.ts';
import { endAttack, foeOf } from './fights.ts';
import { rollDamage, strikeChance } from './formula.ts';
import { attackRangeOf, isInAttackRange } from './range.ts';
import { sentences } from './sentences.ts';

/** What the `blow` event can carry. */
const MOST_DAMAGE = 2 ** 32 - 1;

function templatesOf(world: WorldView, striker: Entity): readonly string[] {
  const weapons = equipmentOf(world, striker).filter((thing) => useOf(world, thing) === 'wielded');
  const choices = [
    weapons.flatMap((weapon) => archetypeOf(world, weapon).onCombat ?? []),
    archetypeOf(world, striker).onCombat ?? [],
  ];
  return choices.find((templates) => templates.length > 0) ?? [sentences.blow(world)];
}

function strike(world: World, striker: Entity, struck: Entity): void {
  const adjusted = adjustByHook(world, 'combat', 'damage', rollDamage(world, striker), striker, struck);
  const damage = Math.min(MOST_DAMAGE, Math.max(0, Math.round(adjusted)));
  if (!exists(world, striker) || !exists(world, struck)) return;
  const template = world.random.pick(templatesOf(world, striker));
  const fighter = (who: Entity): Fighter => ({
    name: theName(world, who),
    gender: archetypeOf(world, who).gender,
  });
  const [actor, target, others] = [STRIKER, STRUCK, ONLOOKER].map((reader) =>
    wordBlow(world, template, reader, [fighter(striker), fighter(struck)]),
  );
  const event = { kind: 'blow', actor: striker, target: struck, amount: damage } as const;
  announce(world, event, { actor, target, others, shown: { name: 'blow', values: { damage } } });
  hurt(world, struck, damage, striker);
}

function endIfStalemate(world: World, attacker: Entity, foe: Entity): void {
  const idleTicks = world.tick - world.shipped.Fight.lastBlowTick[attacker];
  if (idleTicks < ticksFor(world, world.rules.stalemateMs)) return;
  endAttack(world, attacker);
  tell(world, attacker, sentences.over(world, { whom: theName(world, foe) }));
  tell(world, foe, sentences.over(world, { whom: theName(world, attacker) }));
}

function canStrike(world: WorldView, striker: Entity, struck: Entity): boolean {
  if (isStunned(world, striker)) return false;
  return gapBetween(world, striker, struck) === 0 || isInAttackRange(world, striker, struck);
}

function winsRound(world: World, attacker: Entity, foe: Entity): boolean {
  const chance = adjustByHook(world, 'combat', 'chance', strikeChance(world, attacker, foe), attacker, foe);
  return world.random.fraction() < chance;
}

function areFarApart(world: WorldView, one: Entity, other: Entity): boolean {
  const gap = gapBetween(world, one, other);
  return gap > world.rules.leash && gap > Math.max(attackRangeOf(world, one), attackRangeOf(world, other));
}

/** Exactly one side strikes: the only one that can, or else one by chance. A fight ends once they are far apart. */
export function fightRound(world: World, attacker: Entity): void {
  const { Fight } = world.shipped;
  const foe = foeOf(world, attacker);
  if (foe === NONE || areFarApart(world, attacker, foe)) {
    endAttack(world, attacker);
    return;
  }
  startTimer(world, attacker, Fight.round, world.rules.roundMs);
  const [attackerCan, foeCan] = [canStrike(world, attacker, foe), canStrike(world, foe, attacker)];
  if (!attackerCan && !foeCan) {
    endIfStalemate(world, attacker, foe);
    return;
  }
  Fight.lastBlowTick[attacker] = world.tick;
  if (attackerCan && (!foeCan || winsRound(world, attacker, foe))) strike(world, attacker, foe);
  else strike(world, foe, attacker);
}
