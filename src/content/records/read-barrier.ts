import { didYouMean, type Problems, quoted } from '../../problems/problems.ts';
import type { Barrier } from '../archetype.ts';
import { directionNamed, directions } from '../directions.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { firstUses } from '../parse/overrides.ts';
import { type Pair, pairsOf } from '../parse/pairs.ts';
import { placeIn } from '../parse/record-jar.ts';

const KEYS = ['EXIT', 'ALLOW', 'DENY'];

export function barrierPairs(field: JarField): Pair[] {
  return pairsOf(field, (key) => KEYS.includes(key));
}

export function readBarrier(field: JarField | undefined, problems: Problems): Barrier | undefined {
  if (!field) return undefined;
  const pairs = barrierPairs(field);
  for (const { key, text, at } of pairs.filter((pair) => !KEYS.includes(pair.key))) {
    const fix = didYouMean(key, KEYS) ?? `Its keys are ${KEYS.join(', ')}, and a list has no spaces.`;
    problems.warn({ at, what: `Barrier has no key ${quoted(key || text)}, so it is ignored.`, fix });
  }

  const given = firstUses(pairs, (pair) => pair.key, problems);
  const aliases = (key: string): string[] =>
    (given.get(key)?.value ?? '').toUpperCase().split(',').filter(Boolean);
  const written = given.get('EXIT');
  const exit = directionNamed(written?.value ?? '');
  if (exit) return { exit, allow: aliases('ALLOW'), deny: aliases('DENY') };
  if (written) {
    const fix = didYouMean(written.value, directions) ?? 'Write EXIT→N or another.';
    problems.unreadable({
      at: written.at,
      what: `Barrier EXIT: ${quoted(written.value)} is not a direction.`,
      fix,
    });
    return undefined;
  }
  problems.warn({
    at: placeIn(field),
    what: 'This Barrier names no direction, so it is ignored.',
    fix: 'Add EXIT→N or another.',
  });
  return undefined;
}
