import { posix } from 'node:path';
import { readBoolean } from '../../ecs/schemas/read-value.ts';
import { didYouMean, type Place, type Problems, quoted } from '../../problems/problems.ts';
import type { Key } from '../archetype.ts';
import type { Zone } from '../content.ts';
import type { Sources } from '../files/sources.ts';
import type { ZoneVocabulary } from '../records/vocabulary.ts';
import { checkLayout } from './check-layout.ts';
import { AT_REF, expandRefs, type Scope } from './expand-refs.ts';
import { fieldsOfKind, headerFields } from './field-names.ts';
import type { Fields, JarField } from './jar-fields.ts';
import { reportMissingSeparators } from './missing-separator.ts';
import { readInstancing } from './read-instancing.ts';
import { type JarRecord, readRecordJar } from './record-jar.ts';
import { keywordOf } from './values.ts';

export interface ZoneSources extends Sources {
  readonly vocabulary: ZoneVocabulary;
}

export interface ZoneRecord extends JarRecord {
  readonly zone: string;
  readonly key: Key;
  /** Its index in `LinkedRecords`, once it is read. */
  number: number;
  /** The record that it extends, once it has that one's fields. */
  parent?: ZoneRecord;
}

/** A zone's records with their `@ref`s expanded. A disabled zone has none. */
export interface ZoneFile {
  readonly zone: Zone;
  /** Where its ref is given. */
  readonly at: Place;
  readonly records: readonly ZoneRecord[];
  /** The records of plugins' kinds, which are not things. `kind` is in upper case. */
  readonly others: readonly { readonly kind: string; readonly record: ZoneRecord }[];
}

export const LONGEST_NAME = 200;

const JAR_OPTIONS = {
  freeText: 'DESCRIPTION',
  skipsLeadingBlanks: true,
  notAName: /^[+!]|[→=>,]/,
};

/**
 * It gives nothing if the file passes a limit, or its records cannot be told apart.
 * Given `zoneRef`, the text is more records of that zone, and has no header.
 */
export function readZoneFile(
  file: string,
  text: string,
  sources: ZoneSources,
  zoneRef?: string,
): ZoneFile | undefined {
  const { problems, vocabulary } = sources;
  const all = readRecordJar(file, text, {
    ...JAR_OPTIONS,
    repeatable: vocabulary.repeatableFields,
    longestField: sources.limits.fieldBytes,
  });
  const header = !zoneRef && all.length > 0 && isHeader(all[0]) ? all[0] : undefined;
  const named = zoneNamedAfter(file);
  const instancing = readInstancing(header?.fields.get('INSTANCE'), problems);
  const zone: Zone = {
    ref: zoneRef || (header && refOf(header.fields, 'REF', problems)) || named.ref,
    file,
    name: header?.fields.get('ZONE')?.value.trim() ?? named.name,
    disabled: isDisabled(header?.fields.get('DISABLED'), problems),
    ...(instancing && { instancing }),
    records: all.length,
  };
  const at = header?.fields.get('REF')?.at ?? { file, line: 1 };
  if (zone.disabled) return { zone, at, records: [], others: [] };
  if (all.length === 0) problems.warn({ at, what: 'This zone has no records.' });
  if (reportMissingSeparators(all, header, vocabulary, problems) && !problems.isLenient) return undefined;
  checkLayout(all, vocabulary, problems);
  if (header) warnOfOtherFields(header, headerFields, 'a zone header', problems);
  return gatherRecords({ zone, at }, header ? all.slice(1) : all, header, sources);
}

/** For a zone with no header to name it. */
export function zoneNamedAfter(file: string): Pick<Zone, 'ref' | 'name'> {
  const name = posix.basename(file, posix.extname(file));
  return { ref: name.replace(/[\s:]/g, '_').toUpperCase(), name };
}

/** Names a file's records, sorts them by kind and expands their `@ref`s. It gives nothing if that passes a limit. */
export function gatherRecords(
  { zone, at }: Pick<ZoneFile, 'zone' | 'at'>,
  body: readonly JarRecord[],
  header: JarRecord | undefined,
  sources: ZoneSources,
): ZoneFile | undefined {
  const { problems, vocabulary } = sources;
  const records = byRef(
    body.filter(({ fields }) => !vocabulary.kindOf(fields)),
    'Ref',
    zone.ref,
    problems,
  );
  const byKind = readKinds(records.size < body.length ? body : [], zone.ref, sources);
  const others = [...byKind].flatMap(([kind, ofKind]) =>
    [...ofKind.values()].map((record) => ({ kind: kind.toUpperCase(), record })),
  );

  const things = [records, new Map(header && [[zone.ref, header]])];
  const scopeOf: Scope = ({ fields }) => {
    const ofKind = byKind.get(vocabulary.kindOf(fields)?.name ?? '');
    return ofKind ? [ofKind, ...things] : things;
  };
  const used = [...records.values(), ...others.map(({ record }) => record)];
  if (!expandRefs(used, scopeOf, sources, vocabulary.fieldNames)) return undefined;
  return { zone, at, records: [...records.values()], others };
}

/** The records that are not things, by kind and then by name. Each kind has names of its own. */
function readKinds(
  all: readonly JarRecord[],
  zone: string,
  { vocabulary, problems }: ZoneSources,
): Map<string, Map<string, ZoneRecord>> {
  const byKind = new Map<string, Map<string, ZoneRecord>>();
  for (const kind of vocabulary.kinds.values()) {
    const written = all.filter(({ fields }) => vocabulary.kindOf(fields) === kind);
    if (written.length === 0 || vocabulary.ignores(kind.name, written[0].at)) continue;
    const records = byRef(written, kind.name, zone, problems);
    const known = fieldsOfKind(kind.name, kind.part);
    for (const record of records.values()) warnOfOtherFields(record, known, `a ${kind.name}`, problems);
    byKind.set(kind.name, records);
  }
  return byKind;
}

function warnOfOtherFields(
  record: JarRecord,
  known: readonly string[],
  kind: string,
  problems: Problems,
): void {
  for (const [upper, { name, at }] of record.fields) {
    if (known.some((each) => each.toUpperCase() === upper)) continue;
    const fix = didYouMean(name, known) ?? 'Is a line of %% missing above it?';
    problems.warn({ at, what: `${quoted(name)} is not a field of ${kind}, so it is ignored.`, fix });
  }
}

/** The header is optional, so a first record that describes a thing or a place is not one. */
function isHeader({ fields }: JarRecord): boolean {
  const isBare = fields.keys.every((name) => ['REF', 'DESCRIPTION', 'INSTANCE'].includes(name));
  return isBare || fields.has('ZONE') || fields.has('DISABLED') || fields.has('AUTHOR');
}

function isDisabled(field: JarField | undefined, problems: Problems): boolean {
  if (!field) return false;
  const reading = readBoolean(field.value.trim());
  if (typeof reading === 'boolean') return reading;
  problems.unreadable({
    at: field.at,
    what: `Disabled: ${reading.what}.`,
    fix: reading.fix,
  });
  return false;
}

function refOf(fields: Fields, key: string, problems: Problems): string {
  const marked = fields.text(key).includes('@') && fields.edit(key);
  if (marked) {
    problems.warn({ at: marked.at, what: `A ${marked.name} cannot hold an @ref, so that is left out.` });
    marked.value = marked.value.replace(AT_REF, '');
  }
  const field = fields.get(key);
  const ref = keywordOf(field);
  if (field && ref.length > LONGEST_NAME) {
    problems.error({ at: field.at, what: `A ${field.name} is limited to ${LONGEST_NAME} characters.` });
  }
  return ref.slice(0, LONGEST_NAME);
}

function byRef(
  all: readonly JarRecord[],
  name: string,
  zone: string,
  problems: Problems,
): Map<string, ZoneRecord> {
  const records = new Map<string, ZoneRecord>();
  const key = name.toUpperCase();
  for (const { at, fields } of all) {
    const ref = refOf(fields, key, problems);
    if (!ref) {
      const isBlank = fields.size === 1 && fields.get('DESCRIPTION')?.value.trim() === '';
      if (!isBlank) problems.warn({ at, what: `This record has no ${name}, so it is ignored.` });
      continue;
    }
    const earlier = records.get(ref);
    if (earlier) {
      const where = `${fields.get(key)?.at.heading === undefined ? 'at line' : 'in row'} ${earlier.at.line}`;
      const what = `${quoted(ref)} is also the ${name} of the record ${where}, which is ignored.`;
      problems.warn({ at: fields.get(key)?.at ?? at, what, fix: 'Rename one of them.' });
      records.delete(ref);
    }
    records.set(ref, { at, fields, zone, key: `${zone}:${ref}`, number: -1 });
  }
  return records;
}
