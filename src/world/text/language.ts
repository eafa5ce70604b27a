import { isPlural, nounFor } from './grammar.ts';

/** The grammar that is applied to names and numbers. */
export interface Language {
  /** Which of the forms in `[one|other]` agrees with a number or a name, counting from 0. */
  formOf(value: string | number): number;
  /** "the mug", from "a mug". */
  definite(name: string): string;
  /** "coins", from "a coin" and 2. */
  nounFor(name: string, count: number): string;
}

export const english: Language = {
  formOf: (value) => Number(typeof value === 'number' ? value !== 1 : isPlural(value)),
  definite: (name) => name.replace(/^(a|an|some) /, 'the '),
  nounFor,
};
