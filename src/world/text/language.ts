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

/** The key by which a game says what language its words are in. */
export const LANGUAGE_KEY = 'language';

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

export function isLanguageTag(tag: string): boolean {
  try {
    return Intl.PluralRules.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** In any language but English, names are used as they are written, and only numbers choose a form. */
export function languageOf(tag = 'en'): Language {
  if (new Intl.Locale(tag).language === 'en') return english;
  const plurals = new Intl.PluralRules(tag);
  const { pluralCategories } = plurals.resolvedOptions();
  const categories = PLURAL_CATEGORIES.filter((each) => pluralCategories.some((own) => own === each));
  return {
    formOf: (value) => categories.indexOf(plurals.select(typeof value === 'number' ? value : 1)),
    definite: (name) => name,
    nounFor: (name) => name,
  };
}
