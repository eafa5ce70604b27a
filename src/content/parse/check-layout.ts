import { type Problems, quoted } from '../../problems/problems.ts';
import type { ZoneVocabulary } from '../records/vocabulary.ts';
import type { JarField } from './jar-fields.ts';
import { type JarRecord, placeInText } from './record-jar.ts';

/** Reports slips that the syntax allows, and that would quietly turn fields into text or text into fields. */
export function checkLayout(
  records: readonly JarRecord[],
  { fieldNames, kinds }: ZoneVocabulary,
  problems: Problems,
): void {
  const idFields = ['Ref', ...[...kinds.values()].map(({ name }) => name)];
  const repeatable = [...kinds.values()].flatMap(({ part }) => part.repeatable ?? []);
  // Case matters here, since prose may well start a line with "name:".
  const fieldLine = new RegExp(
    String.raw`^[ \t]*(${[...fieldNames, ...idFields, ...repeatable].join('|')}):`,
    'm',
  );
  for (const { fields } of records) {
    for (const name of fields.keys) {
      const field = fields.get(name) as JarField;
      if (name === 'DESCRIPTION') warnOfFieldInText(field, fieldLine, idFields, problems);
      else if (field.lines) checkLaterLines(name, field, problems);
    }
  }
}

function warnOfFieldInText(
  description: JarField,
  fieldLine: RegExp,
  idFields: readonly string[],
  problems: Problems,
): void {
  const found = fieldLine.exec(description.value);
  if (!found) return;
  const [, name] = found;
  problems.warn({
    at: placeInText(description, found.index),
    what: `${quoted(`${name}:`)} comes after a blank line, so it is part of the description.`,
    fix: idFields.includes(name)
      ? 'Is a line of %% missing above it?'
      : 'Put the fields above the blank line.',
  });
}

function checkLaterLines(name: string, field: JarField, problems: Problems): void {
  const { value, lines = [] } = field;
  const remark = lines.find(({ offset }) => value.startsWith('# ', offset + 1));
  if (remark && name !== 'WRITING') {
    const what = `This line continues the field ${quoted(field.name)} above it.`;
    problems.warn({ at: remark.at, what, fix: 'A comment starts with //.' });
  }
}
