import { eastAsianWidth } from 'get-east-asian-width';

const SPACE = 0x20;
const FIRST_MARK = 0x300;
/** It makes the character before it an emoji, which takes a second column. */
const EMOJI_SELECTOR = 0xfe0f;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

function columnsOf(codePoint: number): number {
  if (codePoint < FIRST_MARK || codePoint === EMOJI_SELECTOR) return 1;
  return ZERO_WIDTH.test(String.fromCodePoint(codePoint)) ? 0 : eastAsianWidth(codePoint);
}

/** Where the row that begins at `start` ends: at a space or before a wide character, or else within a word too long for any row. */
function endOfRow(line: string, start: number, width: number): number {
  let columns = 0;
  let lastBreak = 0;
  let lastCharacter = start;
  let hasWord = false;
  for (let at = start; at < line.length; ) {
    const codePoint = line.codePointAt(at) as number;
    const taken = columnsOf(codePoint);
    if (hasWord && (codePoint === SPACE || taken === 2)) lastBreak = at;
    if (taken > 0 && codePoint !== EMOJI_SELECTOR) lastCharacter = at;
    hasWord ||= codePoint !== SPACE;
    columns += taken;
    if (columns > width) return lastBreak || (lastCharacter > start ? lastCharacter : at);
    at += codePoint > 0xffff ? 2 : 1;
  }
  return line.length;
}

/** One line as rows of at most `width` columns. Later rows are indented as the first is, and by `hang` more. */
export function wrap(line: string, width: number, hang: number): string[] {
  const indent = ' '.repeat(Math.min(Math.max(0, line.search(/[^ ]/)) + hang, width / 2));
  const rows: string[] = [];
  let start = 0;
  do {
    const margin = rows.length > 0 ? indent : '';
    const end = endOfRow(line, start, width - margin.length);
    rows.push(margin + line.slice(start, end).trimEnd());
    for (start = end; line[start] === ' '; ) start++;
  } while (start < line.length);
  return rows;
}
