// English number, as far as a record's name shows it.

const ARTICLE = /^(a|an|some|the) /i;
/** The word that takes the plural: the last, or the last before "of". */
const HEAD_NOUN = /\S+(?= of )|\S+$/;
const PLURAL_ENDING = /[^isu']s$/;

/** True of "some seeds" and "the boots", but not of "some wheat", "the pair of boots" or a player called "james". */
export function isPlural(name: string): boolean {
  // Most names that are asked about are players', which are one word.
  if (!name.includes(' ')) return false;
  const [noun = ''] = HEAD_NOUN.exec(name) ?? [];
  return /^(?!an? )\S+ /i.test(name) && !/^\p{Lu}/u.test(noun) && PLURAL_ENDING.test(noun);
}

function withoutS(word: string): string {
  return word.replace(/(?<=\w[^aeiou])ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|s$/, '');
}

function withS(word: string): string {
  return /(s|sh|ch|x)$/.test(word) ? `${word}es` : `${word.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}

export function raised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** What follows a number: "coin" or "coins", from "a coin" or "some coins". "Some gold" is "gold" for any number. */
export function nounFor(name: string, count: number): string {
  const noun = name.replace(ARTICLE, '');
  if (count === 1) return isPlural(name) ? noun.replace(HEAD_NOUN, withoutS) : noun;
  return /^an? /i.test(name) ? noun.replace(HEAD_NOUN, withS) : noun;
}
