import type { JarField } from './jar-fields.ts';
import { placeIn, type ValuePlace } from './record-jar.ts';
import { ARROW, SEPARATOR, SPACED_WORD, withoutComma } from './values.ts';

export interface Pair {
  /** In upper case. */
  readonly key: string;
  readonly separator: string;
  /** As written, less any quotation marks. */
  readonly value: string;
  /** The whole pair as written. */
  readonly text: string;
  readonly at: ValuePlace;
  /** Present if the value stood in square brackets. `offset` is where it starts in its field. */
  readonly brackets?: { readonly offset: number; readonly isClosed: boolean };
}

const KEY = String.raw`!?(?:[\p{L}\p{M}\p{N}_]|-(?!>))*`;
const HEAD = new RegExp(String.raw`(?=\S)(${KEY})(?:(\s+)(${ARROW})|(?!["“])(${SEPARATOR}))?`, 'gu');
const NEXT = new RegExp(String.raw`\s+(?=\S)(${KEY})(\s*(?:${ARROW})|${SEPARATOR})?`, 'uy');
const VALUE = new RegExp(String.raw`\s*(?:"((?:[^"]|"")*)",?|“([^“”]*)”,?|(${SPACED_WORD}))`, 'y');
const OPENING = /\s*\[/y;
const BRACKETED = /(?:[^\]"“]+|"[^"]*"|“[^“”]*”)*/y;

/**
 * Every pair of a field, repeated keys included. People type `E→L2`, `E->L2` and `E → L2` alike, while in
 * `S→ E→L2` the first has no value: `isKey` tells a next key from a value that stands apart.
 * `listKeyOf` gives the key whose list follows a written key, which may be empty. Only a list's brackets mean anything.
 */
export function pairsOf(
  field: JarField | undefined,
  isKey: (key: string) => boolean,
  listKeyOf?: (key: string) => string | undefined,
): Pair[] {
  const pairs: Pair[] = [];
  if (!field) return pairs;
  const { value: text } = field;

  for (let head = matchAt(HEAD, text, 0); head; ) {
    const [written, key, gap, spaced, attached] = head;
    const separator = spaced ?? attached ?? '';
    let end = head.index + written.length;

    const listKey = listKeyOf?.(key.toUpperCase());
    const list = listKey && listAt(field, listKey, head.index, separator === '[' ? end - 1 : end);
    if (list) {
      pairs.push(list);
      head = matchAt(HEAD, text, head.index + list.text.length);
      continue;
    }

    const next = matchAt(NEXT, text, end);
    const startsAnother = next && isKey(next[1].toUpperCase()) && (!gap || next[2] !== undefined);
    const value = (separator ? !startsAnother : !next) ? matchAt(VALUE, text, end) : null;
    end += value?.[0].length ?? 0;

    pairs.push({
      key: key.toUpperCase(),
      separator,
      value: value?.[1]?.replaceAll('""', '"') ?? value?.[2] ?? withoutComma(value?.[3] ?? ''),
      text: text.slice(head.index, end),
      at: placeIn(field, head.index),
    });
    head = matchAt(HEAD, text, end);
  }
  return pairs;
}

/** The pair that begins at `start`, if a bracket opens at `from`. One that is never closed takes all the rest. */
function listAt(field: JarField, key: string, start: number, from: number): Pair | undefined {
  const { value: text } = field;
  const opening = matchAt(OPENING, text, from);
  if (!opening) return undefined;
  const offset = from + opening[0].length;
  const value = matchAt(BRACKETED, text, offset)?.[0] ?? '';
  const closing = offset + value.length;
  const isClosed = text[closing] === ']';
  const end = isClosed ? closing + (text[closing + 1] === ',' ? 2 : 1) : text.length;
  const at = placeIn(field, start);
  return { key, separator: '→', value, text: text.slice(start, end), at, brackets: { offset, isClosed } };
}

/** A pair with an arrow is surely meant as one. Any other may be a value, as `2+3` and `MILL:KEY` are. */
export function hasArrow({ separator }: Pair): boolean {
  return /[→=>]/.test(separator);
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
