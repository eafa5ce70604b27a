import type { FieldSchema } from '../ecs/schema.ts';
import type { FieldType, FieldValue, Values } from '../protocol/layouts.ts';

const LONGEST_TEXT = 1000;

const wholeRanges: Partial<Record<FieldType, readonly [number, number]>> = {
  u8: [0, 2 ** 8 - 1],
  u16: [0, 2 ** 16 - 1],
  u32: [0, 2 ** 32 - 1],
  i8: [-(2 ** 7), 2 ** 7 - 1],
  i16: [-(2 ** 15), 2 ** 15 - 1],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  entity: [0, Number.MAX_SAFE_INTEGER],
  duration: [0, Number.MAX_SAFE_INTEGER],
  timer: [0, Number.MAX_SAFE_INTEGER],
};

export function rangeOf(field: FieldSchema): readonly [least: number, most: number] {
  const [least, most] = wholeRanges[field.type] ?? [-Number.MAX_VALUE, Number.MAX_VALUE];
  return [field.min ?? least, field.max ?? most];
}

function expectation(field: FieldSchema, value: FieldValue): string | undefined {
  if (field.type === 'bool') return typeof value === 'boolean' ? undefined : 'true or false';
  if (field.type === 'enum')
    return field.values.includes(String(value)) ? undefined : field.values.join(' or ');
  if (field.type === 'text' || field.type === 'ref') {
    return typeof value === 'string' && value.length <= LONGEST_TEXT
      ? undefined
      : `at most ${LONGEST_TEXT} characters`;
  }
  const [least, most] = rangeOf(field);
  const isWhole = field.type in wholeRanges;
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
