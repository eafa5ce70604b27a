import type { Tile } from '../archetype.ts';
import type { JarField } from './jar-fields.ts';
import { placeIn, type ValuePlace } from './record-jar.ts';

export interface Word {
  readonly text: string;
  readonly at: ValuePlace;
}

/** Any single character but a letter, a digit, `-`, `_` or a space parts a key from its value. */
export const SEPARATOR = String.raw`->|=>|[^\p{L}\p{M}\p{N}\s_-]`;
/** The separators that may have spaces around them. */
export const ARROW = '->|=>|[→=>]';

/** A word, with any spaces that people type before an arrow, after one, or after a tile's comma. */
export const SPACED_WORD = String.raw`\S+(?:(?:\s+(?=${ARROW})|(?<=[→=>])\s+|(?<=\d,)\s+(?=\d))\S+)*`;

const WORDS = new RegExp(SPACED_WORD, 'g');
const BARE_WORDS = /^[\w +:!-]*$/;
const ARROWS = new RegExp(ARROW, 'g');
const TILED = new RegExp(String.raw`^(.+?)(?:${SEPARATOR})(-?\d+),(-?\d+)$`, 'u');

/** Shared, as most of a million records have most of their lists empty. */
export const NONE: readonly never[] = [];

export function keywordOf(field: JarField | undefined): string {
  return field?.value.replace(/\s/g, '').toUpperCase() ?? '';
}

/** In upper case and as written, each once. */
export function keywordsOf(...fields: (JarField | undefined)[]): readonly Word[] {
  if (!fields.some(Boolean)) return NONE;
  const words: Word[] = [];
  for (const field of fields) if (field) addWords(field, words);
  return words.length > 1 ? firstOfEach(words) : words;
}

function addWords(field: JarField, words: Word[]): void {
  // Most fields are bare refs, which need no search for arrows and no tidying one by one.
  if (!field.lines && BARE_WORDS.test(field.value)) {
    for (const text of field.value.toUpperCase().split(' ')) if (text) words.push({ text, at: field.at });
    return;
  }
  for (const { 0: written, index } of matchesIn(field.value, WORDS)) {
    const text = tidied(written);
    if (text) words.push({ text, at: placeIn(field, index) });
  }
}

function firstOfEach(words: readonly Word[]): Word[] {
  const seen = new Set<string>();
  return words.filter(({ text }) => seen.size < seen.add(text).size);
}

/** As `matchAll`, which copies its pattern on every call. The pattern is global and never matches nothing. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** In upper case, with no spaces or closing comma, and with every kind of arrow as `→`. */
export function tidied(text: string): string {
  const word = withoutComma(text);
  return (/[\s=>]/.test(word) ? word.replace(/\s/g, '').replace(ARROWS, '→') : word).toUpperCase();
}

/** People put commas between the entries of a list. */
export function withoutComma(word: string): string {
  return word.endsWith(',') ? word.slice(0, -1) : word;
}

/** The entries of a list that colons divide, trimmed, without the empty ones. */
export function entriesOf(field: JarField | undefined, entry = /[^:]+/g): Word[] {
  const entries: Word[] = [];
  if (!field) return entries;
  for (const { 0: written, index } of field.value.matchAll(entry)) {
    const text = written.trim();
    if (text) entries.push({ text, at: placeIn(field, index + written.search(/\S/)) });
  }
  return entries;
}

/** A line break becomes a space, unless it borders a blank line or the next line is indented. */
export function unfolded(field: JarField | undefined): string {
  return field?.value.trim().replace(/(?<!\n)\n(?=\S)/g, ' ') ?? '';
}

export function tileOf(text: string): Tile | undefined {
  const match = /^(-?\d+),(-?\d+)$/.exec(text);
  return match ? { x: Number(match[1]), y: Number(match[2]) } : undefined;
}

/** Parts `COINS→4,7` into the ref and the tile. */
export function splitTile(text: string): { ref: string; tile?: Tile } {
  const match = text.includes(',') ? TILED.exec(text) : null;
  return match ? { ref: match[1], tile: { x: Number(match[2]), y: Number(match[3]) } } : { ref: text };
}
