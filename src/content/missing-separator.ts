import type { Place, Problems } from '../problems/problems.ts';
import { headerFields, pageFields, recordFields } from './field-names.ts';
import type { Fields, JarField } from './jar-fields.ts';
import { type JarRecord, placeInText } from './record-jar.ts';

interface Evidence {
  readonly at: Place;
  readonly cause: string;
}

const ID_FIELDS = ['REF', 'PAGE'];
const THING_FIELDS = new Set(recordFields.map((name) => name.toUpperCase()));
const FIELD_LINE = String.raw`[ \t]*\w+:.*`;
const ID_LINE = String.raw`[ \t]*(?:Ref|Page):[ \t]*\S+`;
/** Prose may well have one line that looks like a field, but not two together with a ref among them. */
const RECORD_IN_TEXT = new RegExp(`^(?:${ID_LINE}\\n${FIELD_LINE}|${FIELD_LINE}\\n${ID_LINE})$`, 'im');

/** Whether this is really two records. One of them would be lost, and every ref to it reported in its place. */
export function reportMissingSeparator(
  { fields }: JarRecord,
  isHeader: boolean,
  problems: Problems,
): boolean {
  const evidence = secondId(fields) ?? recordInText(fields) ?? thingFieldsIn(fields, isHeader);
  if (!evidence) return false;
  problems.unreadable({
    at: evidence.at,
    what: `A line of %% is missing near here: ${evidence.cause}.`,
    fix: 'End each record with %% alone, at the start of a line.',
  });
  return true;
}

function secondId(fields: Fields): Evidence | undefined {
  for (const name of ID_FIELDS) {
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

function recordInText(fields: Fields): Evidence | undefined {
  const found = RECORD_IN_TEXT.exec(fields.text('DESCRIPTION'));
  if (!found) return undefined;
  const at = placeInText(fields.get('DESCRIPTION') as JarField, found.index);
  return { at, cause: 'these fields are part of the description above them' };
}

/** One stray field is more likely a slip of its own, and gets a warning. */
function thingFieldsIn(fields: Fields, isHeader: boolean): Evidence | undefined {
  if (!isHeader && !(fields.has('PAGE') && fields.has('REF'))) return undefined;
  const own = (isHeader ? headerFields : pageFields).map((name) => name.toUpperCase());
  const strays = fields.keys.filter((name) => THING_FIELDS.has(name) && !own.includes(name));
  if (strays.length < 2) return undefined;
  const { at } = fields.get(isHeader ? strays[0] : 'PAGE') as JarField;
  return { at, cause: `a record's fields are joined to ${isHeader ? "the zone's header" : 'this Page'}` };
}
