import { posix } from 'node:path';
import { readBoolean } from '../ecs/read-value.ts';
import { didYouMean, type Place, type Problems, quoted } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import { checkLayout } from './check-layout.ts';
import type { Zone } from './content.ts';
import { AT_REF, expandRefs } from './expand-refs.ts';
import { headerFields } from './field-names.ts';
import type { Fields, JarField } from './jar-fields.ts';
import { reportMissingSeparator } from './missing-separator.ts';
import { type JarRecord, readRecordJar } from './record-jar.ts';
import type { Sources } from './sources.ts';
import { keywordOf } from './values.ts';

export interface ZoneRecord extends JarRecord {
  readonly zone: string;
  readonly key: Key;
  /** Its place among the drafts, once it has one. */
  number: number;
}

/** A zone's records with their `@ref`s expanded. A disabled zone has none. */
export interface ZoneFile {
  readonly zone: Zone;
  /** Where its ref is given. */
  readonly at: Place;
  readonly records: readonly ZoneRecord[];
  /** Pages of dialogue, which are no things and have names of their own. */
  readonly pages: readonly ZoneRecord[];
}

export const LONGEST_NAME = 200;

const JAR_OPTIONS = {
  freeText: 'DESCRIPTION',
  skipsLeadingBlanks: true,
  repeatable: 'CHOICE',
  notAName: /^[+!]|[→=>,]/,
};

/** It gives nothing if the file passes a limit, or its records cannot be told apart. */
export function readZoneFile(file: string, text: string, sources: Sources): ZoneFile | undefined {
  const { problems } = sources;
  const all = readRecordJar(file, text, { ...JAR_OPTIONS, longestField: sources.limits.fieldBytes });
  const header = all.length > 0 && isHeader(all[0]) ? all[0] : undefined;
  const stem = posix.basename(file, posix.extname(file));
  const zone: Zone = {
    ref: (header && refOf(header.fields, 'REF', problems)) || stem.replace(/[\s:]/g, '_').toUpperCase(),
    file,
    name: header?.fields.get('ZONE')?.value.trim() ?? stem,
    disabled: isDisabled(header?.fields.get('DISABLED'), problems),
    records: all.length,
  };
  const at = header?.fields.get('REF')?.at ?? { file, line: 1 };
  if (zone.disabled) return { zone, at, records: [], pages: [] };
  if (all.length === 0) problems.warn({ at, what: 'This zone has no records.' });
  const joined = all.filter((record) => reportMissingSeparator(record, record === header, problems));
  if (joined.length > 0 && !problems.isLenient) return undefined;
  for (const record of all) checkLayout(record, problems);
  if (header) warnOfOtherFields(header, headerFields, 'a zone header', problems);

  const body = header ? all.slice(1) : all;
  const isPage = (record: JarRecord): boolean => record.fields.has('PAGE');
  const records = byRef(
    body.filter((record) => !isPage(record)),
    'Ref',
    zone.ref,
    problems,
  );
  const pages = byRef(body.filter(isPage), 'Page', zone.ref, problems);

  const things = [records, new Map(header && [[zone.ref, header]])];
  const used = [...records.values(), ...pages.values()];
  if (!expandRefs(used, (from) => (isPage(from) ? [pages, ...things] : things), sources)) return undefined;
  return { zone, at, records: [...records.values()], pages: [...pages.values()] };
}

export function warnOfOtherFields(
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
  const isBare = fields.keys.every((name) => name === 'REF' || name === 'DESCRIPTION');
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
      const what = `${quoted(ref)} is also the ${name} of the record at line ${earlier.at.line}, which is ignored.`;
      problems.warn({ at: fields.get(key)?.at ?? at, what, fix: 'Rename one of them.' });
      records.delete(ref);
    }
    records.set(ref, { at, fields, zone, key: `${zone}:${ref}`, number: -1 });
  }
  return records;
}
