import { type Problems, quoted } from '../../problems/problems.ts';
import type { Slots } from '../archetype.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { firstUses } from '../parse/overrides.ts';
import { type Pair, pairsOf } from '../parse/pairs.ts';

export function slotPairs(field: JarField | undefined): Pair[] {
  return pairsOf(field, (word) => !/^\d/.test(word));
}

/** A slot that is marked as missing, or has a count of 0, is left out. */
export function readSlots(field: JarField | undefined, problems: Problems): Slots | undefined {
  if (!field) return undefined;
  const counts = new Map<string, number>();
  const pairs = slotPairs(field).filter(({ key }) => !key.startsWith('!'));
  for (const { key, value, text, at } of firstUses(pairs, (pair) => pair.key, problems).values()) {
    const isCount = !/^\d*$/.test(key) && /^\+?\d{0,4}$/.test(value);
    if (isCount) counts.set(key, Number(value || 1));
    else {
      const what = `${field.name}: ${quoted(text)} is not a slot and a count.`;
      problems.unreadable({ at, what, fix: 'Write HAND for one, or HAND→2.' });
    }
  }
  return Object.fromEntries([...counts].filter(([, count]) => count > 0));
}

/** The slots that a thing needs. With none it cannot be used that way at all. */
export function readNeededSlots(field: JarField | undefined, problems: Problems): Slots | undefined {
  const slots = readSlots(field, problems);
  return slots && Object.keys(slots).length > 0 ? slots : undefined;
}
