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
}

const KEY = String.raw`!?(?:[\p{L}\p{M}\p{N}_]|-(?!>))*`;
const HEAD = new RegExp(String.raw`(?=\S)(${KEY})(?:(\s+)(${ARROW})|(?!["“])(${SEPARATOR}))?`, 'gu');
const NEXT = new RegExp(String.raw`\s+(?=\S)(${KEY})(\s*(?:${ARROW})|${SEPARATOR})?`, 'uy');
const VALUE = new RegExp(String.raw`\s*(?:"((?:[^"]|"")*)",?|“([^“”]*)”,?|(${SPACED_WORD}))`, 'y');

/**
 * Every pair of a field, repeated keys included. People type `E→L2`, `E->L2` and `E → L2` alike, while in
 * `S→ E→L2` the first has no value: `isKey` tells a next key from a value that stands apart.
 */
export function pairsOf(field: JarField | undefined, isKey: (key: string) => boolean): Pair[] {
  const pairs: Pair[] = [];
  if (!field) return pairs;
  const { value: text } = field;

  for (let head = matchAt(HEAD, text, 0); head; ) {
    const [written, key, gap, spaced, attached] = head;
    const separator = spaced ?? attached ?? '';
    let end = head.index + written.length;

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

/** A pair with an arrow is surely meant as one. Any other may be a value, as `2+3` and `MILL:KEY` are. */
export function hasArrow({ separator }: Pair): boolean {
  return /[→=>]/.test(separator);
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
