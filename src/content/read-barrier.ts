import { didYouMean, type Problems, quoted } from '../problems/problems.ts';
import type { Barrier } from './archetype.ts';
import { directionNamed } from './directions.ts';
import type { JarField } from './jar-fields.ts';
import { pairsOf } from './pairs.ts';

const KEYS = ['EXIT', 'ALLOW', 'DENY'];

export function readBarrier(field: JarField | undefined, problems: Problems): Barrier | undefined {
  if (!field) return undefined;
  const pairs = pairsOf(field, (key) => KEYS.includes(key));
  for (const { key, text, at } of pairs.filter((pair) => !KEYS.includes(pair.key))) {
    const fix = didYouMean(key, KEYS) ?? `Its keys are ${KEYS.join(', ')}, and a list has no spaces.`;
    problems.warn({ at, what: `Barrier has no key ${quoted(key || text)}, so it is ignored.`, fix });
  }

  const given = (key: string): string => pairs.find((pair) => pair.key === key)?.value ?? '';
  const aliases = (key: string): string[] => given(key).toUpperCase().split(',').filter(Boolean);
  const exit = directionNamed(given('EXIT'));
  if (exit) return { exit, allow: aliases('ALLOW'), deny: aliases('DENY') };
  problems.warn({
    at: field.at,
    what: 'This Barrier names no direction, so it is ignored.',
    fix: 'Add EXIT→N or another.',
  });
  return undefined;
}
