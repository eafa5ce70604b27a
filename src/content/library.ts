import type { Schemas } from '../ecs/schema.ts';
import { quoted } from '../problems/problems.ts';
import type { Archetype, Key } from './archetype.ts';
import type { Zone } from './content.ts';
import type { Sources } from './sources.ts';
import type { Word } from './values.ts';
import type { ZoneRecord } from './zone-file.ts';

/** The temporary store in which records find each other. */
export interface Library extends Sources {
  readonly schemas: Schemas;
  readonly zones: readonly Zone[];
  readonly records: ReadonlyMap<Key, ZoneRecord>;
}

/** An archetype while it is being linked, beside the record that it is read from. */
export interface Draft {
  readonly record: ZoneRecord;
  readonly archetype: { -readonly [Field in keyof Archetype]: Archetype[Field] };
}

export type Drafts = ReadonlyMap<Key, Draft>;

/** The key of the record that a ref names: in the same zone, or else as `ZONE:REF`. */
export function keyOf(library: Library, from: ZoneRecord, ref: string): Key | undefined {
  return (library.records.get(`${from.zone}:${ref}`) ?? library.records.get(ref))?.key;
}

/** As `keyOf`, and reports a ref that names nothing. `subject` is the field that it was written in. */
export function resolve(
  library: Library,
  from: ZoneRecord,
  { text, at }: Word,
  subject: string,
  severity: 'warn' | 'error',
): Key | undefined {
  const key = keyOf(library, from, text);
  if (key) return key;

  const { problems, records, zones } = library;
  const prefix = text.includes(':') ? '' : `${from.zone}:`;
  const isDisabled = !prefix && zones.some((zone) => zone.disabled && text.startsWith(`${zone.ref}:`));
  const refs = (): string[] =>
    [...records.keys()].filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length));
  problems[severity]({
    at,
    what: `${subject} names ${quoted(text)}, ${isDisabled ? 'whose zone is disabled' : 'but no record has that Ref'}.`,
    fix: isDisabled ? undefined : problems.suggest(text, refs),
  });
  return undefined;
}

/** How a message names a record. */
export function refIn(key: Key): string {
  return key.slice(key.indexOf(':') + 1);
}
