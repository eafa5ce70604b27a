import { quoted } from '../../problems/problems.ts';
import type { LoadState } from '../load-state.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { entriesOf } from '../parse/values.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { resolveRecord } from '../resolve-refs.ts';

/** What `Extends: SWORD WITHOUT Reset Glow` says. */
export interface Inheritance {
  readonly parent: ZoneRecord;
  /** The fields that are not inherited, each as `ZoneVocabulary.identify` gives it. */
  readonly without: readonly string[];
}

export const WITHOUT = 'WITHOUT';

const HOW = 'Write one Ref, and then perhaps WITHOUT and the fields to leave out.';

/** It gives nothing once it has reported why. */
export function readExtends(state: LoadState, record: ZoneRecord, field: JarField): Inheritance | undefined {
  const { problems, vocabulary } = state;
  const words = entriesOf(field, /[^\s,]+/g).map(({ text, at }) => ({ text: text.toUpperCase(), at }));
  const [ref, next, ...names] = words;
  if (!ref) {
    problems.warn({ at: field.at, what: 'Extends names no record, so it is ignored.', fix: HOW });
    return undefined;
  }
  if (next && next.text !== WITHOUT) {
    const what = `A record extends only one other, but ${quoted(next.text)} follows ${quoted(ref.text)}.`;
    problems.unreadable({ at: next.at, what, fix: HOW });
    return undefined;
  }

  const without = names.flatMap(({ text, at }) => {
    const identity = vocabulary.identify(text);
    if (identity || text === WITHOUT) return identity ?? [];
    const fix = problems.suggest(text, () => vocabulary.allNames);
    problems.warn({ at, what: `WITHOUT names ${quoted(text)}, which is not a field or a component.`, fix });
    return [];
  });
  const parent = resolveRecord(state, record, ref, 'Extends', problems.isLenient ? 'warn' : 'error');
  return parent && { parent, without };
}
