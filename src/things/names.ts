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

/** The words of the name that a thing has been given, in upper case. Players and corpses are named by other rules. */
export function ownNameWords(world: WorldView, thing: Entity): string[] {
  const { Named, Player, Corpse } = world.components;
  if (Named.has[thing] === 0 || Player.has[thing] === 1 || Corpse.has[thing] === 1) return [];
  const words = world.texts.read(Named.name[thing]).normalize('NFC').toUpperCase().split(/\s+/);
  return words.flatMap((word) => [word, word.replace(/^\p{P}+|\p{P}+$/gu, '')]).filter(Boolean);
}

/** Every word, in upper case, that names it, but for a player's own name. A plain thing's list is its archetype's. */
export function aliasesOf(world: WorldView, thing: Entity): readonly string[] {
  const { Corpse, Player, Named } = world.components;
  const { aliases } = archetypeOf(world, thing);
  if (Player.has[thing] === 1) return [...aliases, 'PLAYER'];
  if (Corpse.has[thing] === 1)
    return [...aliases, ...(world.archetypes.all[Corpse.of[thing]]?.aliases ?? [])];
  return Named.has[thing] === 1 ? [...aliases, ...ownNameWords(world, thing)] : aliases;
}
