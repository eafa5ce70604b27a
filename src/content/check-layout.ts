import { type Problems, quoted } from '../problems/problems.ts';
import { recordFields } from './field-names.ts';
import type { JarField } from './jar-fields.ts';
import { type JarRecord, placeInText } from './record-jar.ts';

/** As the docs spell them, since prose may well start a line with "name:". */
const FIELD_LINE = new RegExp(String.raw`^[ \t]*(${[...recordFields, 'Page', 'Choice'].join('|')}):`, 'm');

/** Reports slips that the syntax allows, and that would quietly turn fields into text or text into fields. */
export function checkLayout({ fields }: JarRecord, problems: Problems): void {
  for (const name of fields.keys) {
    const field = fields.get(name) as JarField;
    if (name === 'DESCRIPTION') warnOfFieldInText(field, problems);
    else if (field.lines) checkLaterLines(name, field, problems);
  }
}

function warnOfFieldInText(description: JarField, problems: Problems): void {
  const found = FIELD_LINE.exec(description.value);
  if (!found) return;
  const [, name] = found;
  problems.warn({
    at: placeInText(description, found.index),
    what: `${quoted(`${name}:`)} comes after a blank line, so it is part of the description.`,
    fix: /^(Ref|Page)$/.test(name)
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
