import type { Entity } from '../../ecs/columns.ts';
import { archetypeOf } from '../containment/tree.ts';
import type { CoreView } from '../world.ts';
import { nameSentences } from './core-sentences/names.ts';
import { labelOf } from './labels.ts';
import type { WordSource } from './sentences.ts';

/** "a mug", or "Ada". */
export function nameOf(world: CoreView, thing: Entity): string {
  return world.texts.read(world.components.Named.name[thing]) || archetypeOf(world, thing).name;
}

/** "the mug" */
export function theName(world: CoreView, thing: Entity): string {
  return world.extensions.words.language.definite(nameOf(world, thing));
}

/** "some coins (10)", or just the name for one. */
export function withAmount(world: CoreView, name: string, amount: number): string {
  return amount > 1 ? nameSentences.counted(world, { name, amount }) : name;
}

/** "some coins (10)" */
export function countedName(
  world: CoreView,
  thing: Entity,
  amount = world.components.Thing.amount[thing],
): string {
  return withAmount(world, nameOf(world, thing), amount);
}

/** "a, b, c" */
export function commaListOf(world: WordSource, names: readonly string[]): string {
  return names.length === 0 ? '' : names.reduce((list, next) => nameSentences.list(world, { list, next }));
}

/** "a, b and c" */
export function listOf(world: WordSource, names: readonly string[]): string {
  if (names.length < 2) return names[0] ?? '';
  return nameSentences.listEnd(world, {
    list: commaListOf(world, names.slice(0, -1)),
    last: names[names.length - 1],
  });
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
