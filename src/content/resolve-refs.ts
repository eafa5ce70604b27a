import { type Place, quoted } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import type { LoadState } from './load-state.ts';
import type { Word } from './parse/values.ts';
import type { ZoneRecord } from './parse/zone-file.ts';

type InZone = Pick<ZoneRecord, 'zone'>;

/** The zone whose file has this place. For an inherited field, it may be another than the record's. */
export function zoneOf(state: LoadState, from: InZone, at: Place | undefined): string {
  return state.zonesByFile.get(at?.file ?? '') ?? from.zone;
}

/** The refs in a map's own file belong to the zone that named the map. */
export function mapOwner(state: LoadState, record: ZoneRecord): InZone {
  const map = record.fields.get('MAP');
  return map ? { zone: zoneOf(state, record, map.at) } : record;
}

/** The record that a ref names: in the zone where it was written, or else as `ZONE:REF`. */
function recordOf(state: LoadState, from: InZone, { text, at }: Word): ZoneRecord | undefined {
  return state.records.get(`${zoneOf(state, from, at)}:${text}`) ?? state.records.get(text);
}

export function keyOf(state: LoadState, from: InZone, ref: Word): Key | undefined {
  return recordOf(state, from, ref)?.key;
}

export function resolve(...given: Parameters<typeof resolveRecord>): Key | undefined {
  return resolveRecord(...given)?.key;
}

/** As `recordOf`, and reports a ref that names nothing. `subject` is the field that it was written in. */
export function resolveRecord(
  state: LoadState,
  from: InZone,
  ref: Word,
  subject: string,
  severity: 'warn' | 'error',
): ZoneRecord | undefined {
  const record = recordOf(state, from, ref);
  if (record) return record;

  const { text, at } = ref;
  const { problems, records, zones } = state;
  if (text.includes('→') && /(^|→)[(-]?\d/.test(text)) {
    const fix = 'A tile is two whole numbers with a comma between them, as in COINS→4,7.';
    problems.unreadable({ at, what: `${subject} has a tile that cannot be read, in ${quoted(text)}.`, fix });
    return undefined;
  }
  const prefix = text.includes(':') ? '' : `${zoneOf(state, from, at)}:`;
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
