import type { Place, Problems } from '../../problems/problems.ts';
import type { ZoneVocabulary } from '../records/vocabulary.ts';
import { fieldsOfKind, headerFields } from './field-names.ts';
import type { Fields, JarField } from './jar-fields.ts';
import { type JarRecord, placeInText } from './record-jar.ts';

interface Evidence {
  readonly at: Place;
  readonly cause: string;
}

const FIELD_LINE = String.raw`[ \t]*\w+:.*`;

/**
 * Reports each record that is really two, and gives whether there is any. Unreported, one of the two would be lost,
 * and every ref to it would be reported in its place.
 */
export function reportMissingSeparators(
  records: readonly JarRecord[],
  header: JarRecord | undefined,
  vocabulary: ZoneVocabulary,
  problems: Problems,
): boolean {
  const idFields = ['REF', ...vocabulary.kinds.keys()];
  const idLine = String.raw`[ \t]*(?:${idFields.join('|')}):[ \t]*\S+`;
  // Prose may well have one line that looks like a field, but not two together with a ref among them.
  const recordPattern = new RegExp(`^(?:${idLine}\\n${FIELD_LINE}|${FIELD_LINE}\\n${idLine})$`, 'im');

  let isAnyMissing = false;
  for (const record of records) {
    const { fields } = record;
    const evidence =
      secondId(fields, idFields) ??
      recordInText(fields, recordPattern) ??
      thingFieldsIn(fields, record === header, vocabulary);
    if (!evidence) continue;
    isAnyMissing = true;
    problems.unreadable({
      at: evidence.at,
      what: `A line of %% is missing near here: ${evidence.cause}.`,
      fix: 'End each record with %% alone, at the start of a line.',
    });
  }
  return isAnyMissing;
}

function secondId(fields: Fields, idFields: readonly string[]): Evidence | undefined {
  for (const name of idFields) {
    const field = fields.get(name);
    const [second] = field?.lines ?? [];
    if (field && second?.offset > 0)
      return {
        at: second.at,
        cause: `this record's ${field.name} is already given, at line ${field.at.line}`,
      };
  }
  return undefined;
}

function recordInText(fields: Fields, pattern: RegExp): Evidence | undefined {
  const found = pattern.exec(fields.text('DESCRIPTION'));
  if (!found) return undefined;
  const at = placeInText(fields.get('DESCRIPTION') as JarField, found.index);
  return { at, cause: 'these fields are part of the description above them' };
}

/** One stray field is more likely a slip of its own, and gets a warning. */
function thingFieldsIn(fields: Fields, isHeader: boolean, vocabulary: ZoneVocabulary): Evidence | undefined {
  const kind = isHeader || !fields.has('REF') ? undefined : vocabulary.kindOf(fields);
  if (!isHeader && !kind) return undefined;
  const own = (kind ? fieldsOfKind(kind.name, kind.part) : headerFields).map((name) => name.toUpperCase());
  const ofThings = vocabulary.fieldNames.map((name) => name.toUpperCase());
  const strays = fields.keys.filter((name) => ofThings.includes(name) && !own.includes(name));
  if (strays.length < 2) return undefined;
  const { at } = fields.get(kind ? kind.name.toUpperCase() : strays[0]) as JarField;
  return { at, cause: `a record's fields are joined to ${kind ? `this ${kind.name}` : "the zone's header"}` };
}
