import { type Problems, quoted } from '../problems/problems.ts';
import type { Slots } from './archetype.ts';
import type { JarField } from './jar-fields.ts';
import { pairsOf } from './pairs.ts';

/** A slot that is marked as missing, or has a count of 0, is left out. */
export function readSlots(field: JarField | undefined, problems: Problems): Slots | undefined {
  if (!field) return undefined;
  const counts = new Map<string, number>();
  for (const { key, value, text, at } of pairsOf(field, (word) => !/^\d/.test(word))) {
    if (counts.has(key) || key.startsWith('!')) continue;
    const isCount = key !== '' && /^\+?\d{0,4}$/.test(value);
    if (!isCount) {
      const what = `${field.name}: ${quoted(text)} is not a slot and a count, so it is ignored.`;
      problems.warn({ at, what, fix: 'Write HAND for one, or HAND→2.' });
    }
    counts.set(key, isCount ? Number(value || 1) : 0);
  }
  return Object.fromEntries([...counts].filter(([, count]) => count > 0));
}

/** The slots that a thing needs. With none it cannot be used that way at all. */
export function readNeededSlots(field: JarField | undefined, problems: Problems): Slots | undefined {
  const slots = readSlots(field, problems);
  return slots && Object.keys(slots).length > 0 ? slots : undefined;
}
