import type { Entity } from '../ecs/columns.ts';
import { archetypeOf } from './tree.ts';
import type { WorldView } from './world.ts';

const lists = new Intl.ListFormat('en-GB');

/** "a mug", or "Ada". */
export function nameOf(world: WorldView, thing: Entity): string {
  return world.texts.read(world.components.Named.name[thing]) || archetypeOf(world, thing).name;
}

/** "the mug" */
export function theName(world: WorldView, thing: Entity): string {
  return nameOf(world, thing).replace(/^(a|an|some) /, 'the ');
}

/** "The mug", to start a sentence. */
export function subject(world: WorldView, thing: Entity): string {
  return raised(theName(world, thing));
}

/** "some coins (10)" */
export function countedName(
  world: WorldView,
  thing: Entity,
  amount = world.components.Thing.amount[thing],
): string {
  return amount > 1 ? `${nameOf(world, thing)} (${amount})` : nameOf(world, thing);
}

export function raised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** "a, b and c" */
export function listOf(names: readonly string[]): string {
  return lists.format(names);
}

/** Those that answer to a word in upper case. Barriers do not go by this: they ignore a player's name. */
export function thingsCalled(world: WorldView, among: readonly Entity[], word: string): Entity[] {
  const { Corpse, Player } = world.components;
  const namesake = world.players.named(word)?.entity;
  return among.filter((thing) => {
    if (archetypeOf(world, thing).aliases.includes(word)) return true;
    if (Player.has[thing] === 1) return word === 'PLAYER' || thing === namesake;
    return Corpse.has[thing] === 1 && world.archetypes.all[Corpse.of[thing]]?.aliases.includes(word);
  });
}
