import { type Problems, quoted } from '../problems/problems.ts';
import { recordFields } from './field-names.ts';
import type { JarField } from './jar-fields.ts';
import { type JarRecord, placeIn } from './record-jar.ts';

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
  const { value, at } = description;
  const found = FIELD_LINE.exec(value);
  if (!found) return;
  const [, name] = found;
  const part = description.lines?.findLast(({ offset }) => offset < found.index);
  const linesAbove = value.slice(part ? part.offset + 1 : 0, found.index).split('\n').length - 1;
  problems.warn({
    at: { ...at, line: (part?.at ?? at).line + linesAbove },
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
  } else if ((name === 'REF' || name === 'PAGE') && lines[0].offset > 0) {
    const what = `This record's ${field.name} is already given, at line ${field.at.line}.`;
    problems.error({ at: placeIn(field, lines[0].offset), what, fix: 'Is a line of %% missing above it?' });
  }
}
