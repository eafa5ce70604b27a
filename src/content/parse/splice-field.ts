import type { EditableField, FieldPart } from './jar-fields.ts';
import { placeIn } from './record-jar.ts';

/** A stretch of a field's value that gives way to a template's text, or to nothing. */
export interface Replacement {
  readonly index: number;
  readonly length: number;
  readonly template: FieldPart['template'];
}

/** Rewrites a field's value, and keeps where each part of it was written. The replacements are in order. */
export function splice(field: EditableField, replacements: readonly Replacement[]): void {
  const { value: written, lines = [] } = field;
  const parts: FieldPart[] = [];
  let value = '';
  let copied = 0;
  let line = 0;

  const copyUpTo = (end: number): void => {
    if (copied > 0 && copied < end) parts.push({ offset: value.length, at: placeIn(field, copied) });
    for (; line < lines.length && lines[line].offset < end; line++)
      parts.push({ ...lines[line], offset: value.length + lines[line].offset - copied });
    value += written.slice(copied, end);
  };

  for (const { index, length, template } of replacements) {
    copyUpTo(index);
    copied = index + length;
    if (!template) continue;
    parts.push({ offset: value.length, at: template.field.at, template });
    value += template.field.value;
  }
  copyUpTo(written.length);
  field.value = value;
  field.lines = parts;
}
