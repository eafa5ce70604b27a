import type { FieldSchema } from '../../ecs/schema.ts';
import { ranges } from '../../ecs/schemas/read-value.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import type { FieldValue, Values } from '../../protocol/layouts.ts';

export function rangeOf(field: FieldSchema): readonly [least: number, most: number] {
  const [least, most] = ranges[field.type] ?? [0, Number.MAX_SAFE_INTEGER];
  return [field.min ?? least, field.max ?? most];
}

function expectation(field: FieldSchema, value: FieldValue): string | undefined {
  if (field.type === 'bool') return typeof value === 'boolean' ? undefined : 'true or false';
  if (field.type === 'enum')
    return field.values.includes(value as string) ? undefined : field.values.join(' or ');
  if (field.type === 'text' || field.type === 'ref') {
    return typeof value === 'string' && value.length <= LONGEST_TEXT
      ? undefined
      : `at most ${LONGEST_TEXT} characters`;
  }
  const [least, most] = rangeOf(field);
  const isWhole = field.type !== 'f32' && field.type !== 'f64';
  if (typeof value === 'number' && value >= least && value <= most && (!isWhole || Number.isInteger(value))) {
    return undefined;
  }
  return `a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`;
}

/** What is wrong with the first value that does not suit its field, as the end of a sentence. */
export function checkFields(fields: readonly FieldSchema[], values: Values): string | undefined {
  for (const field of fields) {
    const expected = expectation(field, values[field.name]);
    if (expected) return `${field.name} must be ${expected}.`;
  }
  return undefined;
}
