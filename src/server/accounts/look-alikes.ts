import { foldName } from '../../protocol/names.ts';

// biome-ignore format: a table
/** The scripts in everyday use, as Unicode's guidance for identifiers lists them, and others with letters like Latin's. */
const SCRIPTS = [
  'Arabic', 'Armenian', 'Bengali', 'Canadian_Aboriginal', 'Cherokee', 'Coptic', 'Cyrillic', 'Devanagari', 'Ethiopic',
  'Georgian', 'Greek', 'Gujarati', 'Gurmukhi', 'Hebrew', 'Kannada', 'Khmer', 'Lao', 'Lisu', 'Malayalam', 'Myanmar',
  'Oriya', 'Sinhala', 'Tamil', 'Telugu', 'Thaana', 'Thai', 'Tibetan', 'Tifinagh',
];
/** Japanese, Chinese and Korean are each written in several scripts, and with Latin. */
const MIXTURES = [
  ['Latin', 'Han', 'Hiragana', 'Katakana'],
  ['Latin', 'Han', 'Bopomofo'],
  ['Latin', 'Han', 'Hangul'],
];

function lettersOf(scripts: readonly string[]): string {
  return scripts.map((script) => `\\p{scx=${script}}`).join('');
}

const WRITING_SYSTEMS = [
  ...MIXTURES.map((scripts) => `[${lettersOf(scripts)}]`),
  ...SCRIPTS.map((script) => `[${lettersOf([script])}]`),
  // All the rarer scripts count as one.
  `[^${lettersOf([...SCRIPTS, ...MIXTURES.flat()])}]`,
].map((letter) => new RegExp(`^${letter}*$`, 'u'));

/** Digits, `_`, `-` and accents belong to no one script. */
const SHARED = /[\p{sc=Common}\p{sc=Inherited}]/gu;

export function mixesScripts(name: string): boolean {
  const letters = name.normalize('NFKC').replace(SHARED, '');
  return !WRITING_SYSTEMS.some((system) => system.test(letters));
}

// biome-ignore format: a table
/** Each entry is a Latin letter, then the Cyrillic, Greek and other Latin letters that common fonts draw like it. */
const SHAPES = [
  'AАΑ', 'BВΒ', 'CС', 'EЕΕ', 'FϜ', 'HНΗ', 'JЈͿ', 'KКΚ', 'MМΜϺ', 'NΝ', 'OОΟ', 'PРΡ', 'QԚ', 'SЅ', 'TТΤ', 'WԜ', 'XХΧ',
  'YУҮΥ', 'ZΖ', 'aаαɑ', 'cс', 'dԁ', 'eе', 'gɡ', 'hһ', 'iіιıɩ', 'jјϳ', 'lIІӀӏΙƖǀ', 'oоοᴏ', 'pрρ', 'qԛ', 'sѕꜱ', 'uυ',
  'vѵνᴠ', 'wԝᴡ', 'xх', 'yуүγ', 'zᴢ',
];
const SHAPE_OF = new Map(SHAPES.flatMap((shape) => [...shape].map((letter) => [letter, shape] as const)));
const ALPHABETS = [/[a-z]/i, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u];
/** The most spellings tried in each alphabet. A name with more spellings than this is mostly I and l. */
const MOST_SPELLINGS = 128;

/** What names that look alike have in common. */
function skeletonOf(name: string): string {
  return [...name.normalize('NFKD')].map((letter) => SHAPE_OF.get(letter)?.[0] ?? letter).join('');
}

function spellingsIn(alphabet: RegExp, name: string): string[] {
  let spellings = [''];
  for (const letter of name.normalize('NFKD')) {
    const twins = [...(SHAPE_OF.get(letter) ?? '')].filter((twin) => alphabet.test(twin));
    const choices = twins.length > 0 ? twins : [letter];
    spellings = spellings.flatMap((start) => choices.map((next) => start + next)).slice(0, MOST_SPELLINGS);
  }
  return spellings;
}

/** The folded names to look up for a name's look-alikes, its own first. `looksLike` decides among those found. */
export function lookAlikeKeys(name: string): string[] {
  const spellings = ALPHABETS.flatMap((alphabet) => spellingsIn(alphabet, name));
  return [...new Set([name, ...spellings].map(foldName))];
}

/** Whether a new name could be taken for another, as that is spelt or, from another alphabet, all in one case. */
export function looksLike(name: string, other: string): boolean {
  if (foldName(name) === foldName(other)) return true;
  // "Ian" is drawn like "lan", but nobody would take him for "Lan".
  const isOneAlphabet = /^[\w-]+$/.test(name + other);
  const forms = isOneAlphabet ? [other] : [other, other.toUpperCase(), other.toLowerCase()];
  return forms.some((form) => skeletonOf(form) === skeletonOf(name));
}
