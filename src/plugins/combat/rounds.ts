import type { Entity, World, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  equipmentOf,
  gapBetween,
  isInReach,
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
import { sentences } from './sentences.ts';

function templatesOf(world: WorldView, striker: Entity): readonly string[] {
  const weapons = equipmentOf(world, striker).filter((thing) => useOf(world, thing) === 'wielded');
  const choices = [
    weapons.flatMap((weapon) => archetypeOf(world, weapon).onCombat ?? []),
    archetypeOf(world, striker).onCombat ?? [],
  ];
  return choices.find((templates) => templates.length > 0) ?? [sentences.blow(world)];
}

function strike(world: World, striker: Entity, struck: Entity): void {
  const damage = rollDamage(world, striker);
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

/** Exactly one side strikes. On a map they must be side by side, and a fight ends once they are far apart. */
export function fightRound(world: World, attacker: Entity): void {
  const { Fight } = world.shipped;
  const foe = foeOf(world, attacker);
  if (foe === NONE || gapBetween(world, attacker, foe) > world.rules.leash) {
    endAttack(world, attacker);
    return;
  }
  startTimer(world, attacker, Fight.round, world.rules.roundMs);
  if (gapBetween(world, attacker, foe) > 0 && !isInReach(world, attacker, foe)) {
    endIfStalemate(world, attacker, foe);
    return;
  }
  Fight.lastBlowTick[attacker] = world.tick;
  if (world.random.fraction() < strikeChance(world, attacker, foe)) strike(world, attacker, foe);
  else strike(world, foe, attacker);
}
