// A content version is stored as one JSON value with a line for each record. It is written and read a line at a time,
// because a million records are more than a string can hold.
import type { Archetype } from '../content/archetype.ts';
import type { Content } from '../content/content.ts';
import type { ContentVersion } from '../game/image/world-state.ts';
import { sealTexts, unseal } from './image/seal.ts';

function* linesOf({ records, ...rest }: ContentVersion): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"records":[`;
  for (const [index, record] of records.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(record)}`;
  yield '\n]}';
}

export function sealContentVersion(version: ContentVersion): Uint8Array {
  return sealTexts(linesOf(version));
}

/** A record that `content` still has unchanged is given as the content's own, so only what has changed takes memory. */
export function unsealContentVersion(sealed: Uint8Array, content?: Content): ContentVersion {
  const bytes = unseal(sealed, 'the content that it was saved under');
  const firstBreak = bytes.indexOf('\n');
  const records: Archetype[] = [];
  for (const line of recordLinesIn(bytes, firstBreak + 1)) {
    const saved: Archetype = JSON.parse(line);
    const present = content?.archetypes.get(saved.key);
    records.push(present && isAlike({ ...saved, at: present.at }, present) ? present : saved);
  }
  return { ...JSON.parse(`${bytes.toString('utf8', 0, firstBreak)}]}`), records };
}

function* recordLinesIn(bytes: Buffer, first: number): Generator<string> {
  const [LINE_BREAK, COMMA] = Buffer.from('\n,');
  for (let start = first, end = 0; end >= 0; start = end + 1) {
    end = bytes.indexOf(LINE_BREAK, start);
    if (end >= 0) yield bytes.toString('utf8', start, bytes[end - 1] === COMMA ? end - 1 : end);
  }
}

/** As JSON, to which a property that is undefined is no property. */
function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isTable(one) || !isTable(other)) return false;
  if (Array.isArray(one))
    return one.length === other.length && one.every((each, index) => isAlike(each, other[index]));
  for (const name in one) if (!isAlike(one[name], other[name])) return false;
  for (const name in other) if (other[name] !== undefined && one[name] === undefined) return false;
  return true;
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
