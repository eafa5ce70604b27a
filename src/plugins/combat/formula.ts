import type { Entity, World, WorldView } from '../../core.ts';
import { equipmentOf, useOf } from '../../core.ts';

/** No fight is ever quite certain. */
const LEAST_CHANCE = 0.000001;

/** A fighter's own value, with those of what it wears and wields. What it only holds adds nothing. */
function total(world: WorldView, fighter: Entity, column: Readonly<Record<Entity, number>>): number {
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

export function rollDamage(world: World, striker: Entity): number {
  const { fixed, random } = damageOf(world, striker);
  return Math.max(1, fixed) + world.random.below(random + 1);
}
