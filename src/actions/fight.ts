import { type Entity, NONE } from '../ecs/columns.ts';
import type { ReadonlyColumn } from '../ecs/component.ts';
import { equipmentOf, useOf } from '../things/body.ts';
import { announce, tell } from '../things/events.ts';
import { endAttack } from '../things/fights.ts';
import { gapBetween } from '../things/floor.ts';
import { hurt } from '../things/health.ts';
import { managed } from '../things/managed.ts';
import { theName } from '../things/names.ts';
import { isInReach } from '../things/reach.ts';
import { startTimer, ticksFor } from '../things/timers.ts';
import { archetypeOf } from '../things/tree.ts';
import type { World, WorldView } from '../things/world.ts';
import { type Fighter, ONLOOKER, STRIKER, STRUCK, wordBlow } from './blow-wording.ts';

const DEFAULT_BLOW = '[%A] hit[/s] [%d].';
/** No fight is ever quite certain. */
const LEAST_CHANCE = 0.000001;

/** A fighter's own value, with those of what it wears and wields. What it only holds adds nothing. */
function total(world: WorldView, fighter: Entity, column: ReadonlyColumn): number {
  const counted = equipmentOf(world, fighter).filter((thing) => useOf(world, thing) !== 'held');
  return counted.reduce((sum, thing) => sum + column[thing], column[fighter]);
}

function damageOf(world: WorldView, fighter: Entity): { fixed: number; random: number } {
  const { Damage, Boost } = world.components;
  return {
    fixed: total(world, fighter, Damage.fixed) + Boost.damage[fighter],
    random: Math.max(0, total(world, fighter, Damage.random)),
  };
}

function scoreOf(world: WorldView, fighter: Entity, other: Entity): number {
  const { Health, Armour, Boost } = world.components;
  const { fixed, random } = damageOf(world, fighter);
  const attack = Math.max(1, fixed + Math.ceil(random / 2) + Health.current[fighter]);
  const defence = Math.max(
    1,
    total(world, other, Armour.value) + Boost.armour[other] + Health.current[other],
  );
  return attack ** 2 / (attack + defence);
}

/** The chance that the attacker, and not its foe, is the one to strike in a round. */
export function strikeChance(world: WorldView, attacker: Entity, foe: Entity): number {
  const [own, theirs] = [scoreOf(world, attacker, foe), scoreOf(world, foe, attacker)];
  return Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, own / (own + theirs)));
}

function templatesOf(world: WorldView, striker: Entity): readonly string[] {
  const weapons = equipmentOf(world, striker).filter((thing) => useOf(world, thing) === 'wielded');
  const choices = [
    weapons.flatMap((weapon) => archetypeOf(world, weapon).onCombat),
    archetypeOf(world, striker).onCombat,
  ];
  return choices.find((templates) => templates.length > 0) ?? [DEFAULT_BLOW];
}

function strike(world: World, striker: Entity, struck: Entity): void {
  const { fixed, random } = damageOf(world, striker);
  const damage = Math.max(1, fixed) + world.random.below(random + 1);
  const template = world.random.pick(templatesOf(world, striker));
  const fighter = (who: Entity): Fighter => ({
    name: theName(world, who),
    gender: archetypeOf(world, who).gender,
  });
  const [actor, target, others] = [STRIKER, STRUCK, ONLOOKER].map((reader) =>
    wordBlow(template, reader, [fighter(striker), fighter(struck)]),
  );
  const event = { kind: 'blow', actor: striker, target: struck, amount: damage } as const;
  announce(world, event, { actor, target, others, shown: { name: 'blow', values: { damage } } });
  hurt(world, struck, damage, striker);
}

function endIfStalemate(world: World, attacker: Entity, foe: Entity): void {
  const idleTicks = world.tick - world.components.Fight.lastBlowTick[attacker];
  if (idleTicks < ticksFor(world, world.rules.stalemateMs)) return;
  endAttack(world, attacker);
  tell(world, attacker, `Your fight with ${theName(world, foe)} is over.`);
  tell(world, foe, `Your fight with ${theName(world, attacker)} is over.`);
}

/** Exactly one side strikes. On a map they must be side by side, and a fight ends once they are far apart. */
export function fightRound(world: World, attacker: Entity): void {
  const { Fight } = world.components;
  const foe = Fight.foe[attacker];
  if (foe === NONE) return;
  if (gapBetween(world, attacker, foe) > world.rules.leash) {
    endAttack(world, attacker);
    return;
  }
  startTimer(world, attacker, Fight.round, world.rules.roundMs);
  if (gapBetween(world, attacker, foe) > 0 && !isInReach(world, attacker, foe)) {
    endIfStalemate(world, attacker, foe);
    return;
  }
  managed(world).Fight.lastBlowTick[attacker] = world.tick;
  if (world.random.fraction() < strikeChance(world, attacker, foe)) strike(world, attacker, foe);
  else strike(world, foe, attacker);
}
