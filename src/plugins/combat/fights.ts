import type { Entity, World, WorldView } from '../../core.ts';
import { isOnFloor, NONE, query, removeComponent, setValues, stopTimer } from '../../core.ts';

// Who fights whom. Both sides have `Fight`: the attacker names its foe, and the foe its oldest attacker.

/** False for everything in a game without this plugin. */
export function isFighting(world: WorldView, creature: Entity): boolean {
  return world.shipped.Fight?.has[creature] === 1;
}

/** Whom it attacks, or else who attacks it, or none. */
export function opponentOf(world: WorldView, creature: Entity): Entity {
  const { Fight } = world.shipped;
  return isFighting(world, creature)
    ? world.entities.find(Fight.foe[creature] || Fight.attacker[creature])
    : NONE;
}

export function canFight(world: WorldView, thing: Entity): boolean {
  const { Creature, Health } = world.components;
  return Creature.has[thing] === 1 && Health.maximum[thing] > 0 && isOnFloor(world, thing);
}

export function startAttack(world: World, attacker: Entity, foe: Entity): void {
  const { Fight } = world.shipped;
  const { id } = world.components.Thing;
  setValues(world, foe, Fight, { attacker: Fight.attacker[foe] || id[attacker] });
  setValues(world, attacker, Fight, { foe: id[foe], lastBlowTick: world.tick, round: world.rules.roundMs });
}

/** Its foe is free of it once `updateFights` has run. */
export function endAttack(world: World, attacker: Entity): void {
  const { Fight } = world.shipped;
  Fight.foe[attacker] = 0;
  stopTimer(world, attacker, Fight.round);
}

/** Takes it out of every fight. Its attackers stop once `updateFights` has run. */
export function endFights(world: World, creature: Entity): void {
  if (isFighting(world, creature)) removeComponent(world, creature, world.shipped.Fight);
}

/** The one that it attacks, if they are both still in that fight. */
export function foeOf(world: WorldView, attacker: Entity): Entity {
  const { Fight } = world.shipped;
  const { parent } = world.components.Locate;
  const foe = world.entities.find(Fight.foe[attacker]);
  const isOn = Fight.has[foe] === 1 && parent[foe] === parent[attacker];
  return isOn && canFight(world, foe) && canFight(world, attacker) ? foe : NONE;
}

/** Ends each attack whose foe has left the fight, and frees whoever then neither attacks nor is attacked. */
export function updateFights(world: World): void {
  const { Fight } = world.shipped;
  const fighters = query(world, [Fight]);
  for (const fighter of fighters) Fight.attacker[fighter] = 0;
  for (const fighter of fighters) {
    const foe = foeOf(world, fighter);
    if (foe === NONE) endAttack(world, fighter);
    else Fight.attacker[foe] ||= world.components.Thing.id[fighter];
  }
  for (const fighter of fighters)
    if (Fight.foe[fighter] + Fight.attacker[fighter] === 0) endFights(world, fighter);
}
