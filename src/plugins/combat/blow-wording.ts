import type { Archetype, WorldView } from '../../core.ts';
import { sentences } from './sentences.ts';

export interface Fighter {
  /** The definite name. */
  readonly name: string;
  readonly gender: Archetype['gender'];
}

export const STRIKER = 0;
export const STRUCK = 1;
export const ONLOOKER = 2;

type Pronoun = 'they' | 'them' | 'their' | 'themself';

/** An `OnCombat` template as one reader hears it. */
export function wordBlow(
  world: WorldView,
  template: string,
  reader: number,
  fighters: readonly [striker: Fighter, struck: Fighter],
): string {
  const mentioned = [false, false];
  const mention = (_all: string, letter: string, form?: Pronoun): string => {
    const who = letter.toLowerCase() === 'a' ? STRIKER : STRUCK;
    const { name, gender } = fighters[who];
    const third = form && mentioned[who] ? sentences[`${gender}.${form}`](world) : name;
    const word = who === reader ? sentences.you(world) : third;
    mentioned[who] = true;
    return letter === letter.toUpperCase() ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  };
  return template
    .replace(
      /\[([^[\]]*)\]/g,
      (_all, choices: string) =>
        choices
          .split('/')
          .slice(0, reader + 1)
          .at(-1) ?? '',
    )
    .replace(/%([adAD])(?:\.(themself|they|them|their))?/g, mention);
}
