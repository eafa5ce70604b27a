import { didYouMean, type Problems, quoted } from '../../problems/problems.ts';
import type { Instancing } from '../archetype.ts';
import type { JarField } from './jar-fields.ts';

const WORDS = ['PLAYER', 'PARTY', 'KEPT'];
const HOW = 'Write PLAYER or PARTY, and perhaps KEPT.';

/** Reads a header's `Instance: PARTY KEPT`. */
export function readInstancing(field: JarField | undefined, problems: Problems): Instancing | undefined {
  if (!field) return undefined;
  const words: string[] = field.value.toUpperCase().match(/[^\s,]+/g) ?? [];
  const odd = words.find((word) => !WORDS.includes(word));
  const isParty = words.includes('PARTY');
  if (odd !== undefined) {
    const what = `Instance: ${quoted(odd)} is not a kind of instance.`;
    problems.error({ at: field.at, what, fix: didYouMean(odd, WORDS) ?? HOW });
  } else if (isParty === words.includes('PLAYER')) {
    problems.error({ at: field.at, what: 'Instance must say who gets a copy of the zone.', fix: HOW });
  }
  return { per: isParty ? 'party' : 'player', kept: words.includes('KEPT') };
}
