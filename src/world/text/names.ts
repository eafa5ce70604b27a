import type { Entity } from '../../ecs/columns.ts';
import { archetypeOf } from '../containment/tree.ts';
import type { CoreView } from '../world.ts';
import { labelOf } from './labels.ts';

const lists = new Intl.ListFormat('en-GB');

/** "a mug", or "Ada". */
export function nameOf(world: CoreView, thing: Entity): string {
  return world.texts.read(world.components.Named.name[thing]) || archetypeOf(world, thing).name;
}

/** "the mug" */
export function theName(world: CoreView, thing: Entity): string {
  return nameOf(world, thing).replace(/^(a|an|some) /, 'the ');
}

/** "The mug", to start a sentence. */
export function subject(world: CoreView, thing: Entity): string {
  return raised(theName(world, thing));
}

/** "some coins (10)" */
export function countedName(
  world: CoreView,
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

/** The words of the name that a thing has been given, in upper case. A player's name, or a plugin's label, has none. */
export function ownNameWords(world: CoreView, thing: Entity): string[] {
  const { Named, Player } = world.components;
  if (Named.has[thing] === 0 || Player.has[thing] === 1 || labelOf(world, 'aliases', thing, ' ')) return [];
  const words = world.texts.read(Named.name[thing]).normalize('NFC').toUpperCase().split(/\s+/);
  return words.flatMap((word) => [word, word.replace(/^\p{P}+|\p{P}+$/gu, '')]).filter(Boolean);
}

/** Every word, in upper case, that names it, but for a player's own name. A plain thing's list is its archetype's. */
export function aliasesOf(world: CoreView, thing: Entity): readonly string[] {
  const { Player, Named } = world.components;
  const { aliases } = archetypeOf(world, thing);
  if (Player.has[thing] === 1) return [...aliases, 'PLAYER'];
  if (Named.has[thing] === 0) return aliases;
  const labelled = labelOf(world, 'aliases', thing, ' ');
  return [...aliases, ...(labelled ? labelled.toUpperCase().split(' ') : ownNameWords(world, thing))];
}
