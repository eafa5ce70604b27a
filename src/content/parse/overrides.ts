import { type Problems, quoted } from '../../problems/problems.ts';
import type { JarField } from './jar-fields.ts';
import type { ValuePlace } from './record-jar.ts';

/** One use of a key, as it was written. */
export interface KeyUse {
  readonly text: string;
  readonly at: ValuePlace;
}

/** The first use of a key wins, so a record's own is lost if it stands after a template that has the key too. */
function warnOfLateOverride(first: KeyUse, later: KeyUse, problems: Problems): void {
  const { template } = first.at;
  if (template === undefined || later.at.template !== undefined || first.text === later.text) return;
  problems.warn({
    at: later.at,
    what: `${quoted(later.text)} is ignored, because ${quoted(`@${template}`)} before it gives ${quoted(first.text)}.`,
    fix: `The first use of a key wins. Put it before @${template}.`,
  });
}

/** Whether some of the record's own text stands after an `@ref`. */
export function hasTextAfterTemplate({ lines = [] }: JarField): boolean {
  return lines.some((part, index) => index > 0 && !part.template && lines[index - 1].template);
}

/** Keeps the first use of each key, in order. */
export function firstUses<Use extends KeyUse, Key>(
  uses: readonly Use[],
  keyOf: (use: Use) => Key,
  problems: Problems,
): Map<Key, Use> {
  const firsts = new Map<Key, Use>();
  for (const use of uses) {
    const key = keyOf(use);
    const first = firsts.get(key);
    if (first) warnOfLateOverride(first, use, problems);
    else firsts.set(key, use);
  }
  return firsts;
}
