// A Reset's `WAIT→REF,REF` names records, which no field of the component can hold.
import { isComplaint, readBoolean } from '../../ecs/schemas/read-value.ts';
import { type Finding, quoted } from '../../problems/problems.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { readLayers } from '../parse/layers.ts';
import { hasArrow, type Pair, pairsOf } from '../parse/pairs.ts';
import { NONE, tidied, type Word } from '../parse/values.ts';

const WAIT_WITH_VALUE = /wait\s*[^\s\w]/i;

export function waitsIn(reset: JarField | undefined, known: Map<JarField, readonly Word[]>): readonly Word[] {
  return reset ? readLayers(reset, known, waitsOver) : NONE;
}

function waitsOver(reset: JarField, inherited: readonly Word[] = NONE): readonly Word[] {
  if (inherited.length === 0 && !WAIT_WITH_VALUE.test(reset.value)) return NONE;
  const pairs = pairsOf(reset, isResetKey);
  if (!pairs.some(({ key }) => key === 'WAIT')) return inherited;
  const list = listAt(pairs, pairs.findIndex(startsList));
  const refs = list.flatMap((pair, index) => tidied(index === 0 ? pair.value : pair.text).split(','));
  return [...new Set(refs)].filter(Boolean).map((text) => ({ text, at: list[0].at }));
}

export function withoutWaits(pairs: readonly Pair[]): Pair[] {
  const listed = new Set(pairs.flatMap((pair, index) => (startsList(pair) ? listAt(pairs, index) : [])));
  return pairs.filter((pair) => !listed.has(pair));
}

/** For a ref that stands in a Reset with no key. */
export function missingComma({ text, at }: Pair): Finding {
  return {
    at,
    what: `The Reset does not wait for ${quoted(text)}, which no comma joins to its WAIT.`,
    fix: 'Write WAIT→A,B.',
  };
}

/** A space after a comma makes the next ref look like a pair of its own. */
function listAt(pairs: readonly Pair[], start: number): readonly Pair[] {
  if (start < 0) return NONE;
  const continues = (next: Pair | undefined): boolean =>
    next !== undefined && !hasArrow(next) && !isResetKey(next.key);
  let end = start + 1;
  while (pairs[end - 1].text.endsWith(',') && continues(pairs[end])) end++;
  return pairs.slice(start, end);
}

function startsList({ key, value }: Pair): boolean {
  return key === 'WAIT' && isComplaint(readBoolean(value));
}

function isResetKey(key: string): boolean {
  return /^(AFTER|JITTER|DUE.?IN|SPAWN|WAIT)$/.test(key);
}
