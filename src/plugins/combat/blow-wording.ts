import type { Archetype } from '../../core.ts';

export interface Fighter {
  /** The definite name. */
  readonly name: string;
  readonly gender: Archetype['gender'];
}

export const STRIKER = 0;
export const STRUCK = 1;
export const ONLOOKER = 2;

const pronouns = {
  male: { they: 'he', them: 'him', their: 'his', themself: 'himself' },
  female: { they: 'she', them: 'her', their: 'her', themself: 'herself' },
  neutral: { they: 'they', them: 'them', their: 'their', themself: 'themself' },
  it: { they: 'it', them: 'it', their: 'its', themself: 'itself' },
};

/** An `OnCombat` template as one reader hears it. */
export function wordBlow(
  template: string,
  reader: number,
  fighters: readonly [striker: Fighter, struck: Fighter],
): string {
  const mentioned = [false, false];
  const mention = (_all: string, letter: string, form?: keyof typeof pronouns.it): string => {
    const who = letter.toLowerCase() === 'a' ? STRIKER : STRUCK;
    const { name, gender } = fighters[who];
    const word = who === reader ? 'you' : form && mentioned[who] ? pronouns[gender][form] : name;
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
