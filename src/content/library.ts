import type { Schemas } from '../ecs/schema.ts';
import { quoted } from '../problems/problems.ts';
import type { Archetype, Key, Placement } from './archetype.ts';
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
  isPlaced: boolean;
  /** Most placements are in play and on no tile. Those of one record share this. */
  plainPlacement: Placement | undefined;
}

/** Found by way of their records, since a second map of a million takes a second to fill. */
export class Drafts {
  private readonly all: Draft[] = [];

  constructor(
    private readonly records: Library['records'],
    draftOf: (record: ZoneRecord) => Draft,
  ) {
    for (const record of records.values()) record.number = this.all.push(draftOf(record)) - 1;
  }

  values(): readonly Draft[] {
    return this.all;
  }

  get(key: Key): Draft | undefined {
    return this.of(this.records.get(key));
  }

  of(record: ZoneRecord | undefined): Draft | undefined {
    return record && this.all[record.number];
  }
}

/** The record that a ref names: in the same zone, or else as `ZONE:REF`. */
function recordOf(library: Library, from: ZoneRecord, ref: string): ZoneRecord | undefined {
  return library.records.get(`${from.zone}:${ref}`) ?? library.records.get(ref);
}

export function keyOf(library: Library, from: ZoneRecord, ref: string): Key | undefined {
  return recordOf(library, from, ref)?.key;
}

export function resolve(...given: Parameters<typeof resolveRecord>): Key | undefined {
  return resolveRecord(...given)?.key;
}

/** As `recordOf`, and reports a ref that names nothing. `subject` is the field that it was written in. */
export function resolveRecord(
  library: Library,
  from: ZoneRecord,
  { text, at }: Word,
  subject: string,
  severity: 'warn' | 'error',
): ZoneRecord | undefined {
  const record = recordOf(library, from, text);
  if (record) return record;

  const { problems, records, zones } = library;
  if (text.includes('→') && /(^|→)[(-]?\d/.test(text)) {
    const fix = 'A tile is two whole numbers with a comma between them, as in COINS→4,7.';
    problems.unreadable({ at, what: `${subject} has a tile that cannot be read, in ${quoted(text)}.`, fix });
    return undefined;
  }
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
