import { LONGEST_TEXT } from '../../problems/limits.ts';
import { isRecordValue, itemOf, membersOf } from '../../protocol/field-values.ts';
import type { FieldSchema } from '../schema.ts';
import { ranges } from './read-value.ts';

/** A number is held to its field's `min` and `max`, or only to its type, as a system's are. */
type Bounds = 'field' | 'type';

/** What is wrong with a value, as the end of a sentence that starts with its field's name. */
export function checkFieldValue(field: FieldSchema, value: unknown, bounds: Bounds): string | undefined {
  if (field.type === 'list') return checkList(field, value, bounds);
  if (field.type === 'record') return checkRecord(field, value, bounds);
  const expected = expectation(field, value, bounds);
  return expected && ` must be ${expected}`;
}

function checkList(field: FieldSchema, value: unknown, bounds: Bounds): string | undefined {
  if (!Array.isArray(value) || value.length > Number(field.max))
    return ` must be a list of at most ${field.max} items`;
  for (const [index, item] of value.entries()) {
    const fault = checkFieldValue(itemOf(field), item, bounds);
    if (fault) return `[${index}]${fault}`;
  }
  return undefined;
}

function checkRecord(field: FieldSchema, value: unknown, bounds: Bounds): string | undefined {
  const members = membersOf(field);
  if (!isRecordValue(value)) return ` must be a record of ${members.map(({ name }) => name).join(', ')}`;
  for (const key in value) if (!members.some(({ name }) => name === key)) return ` has no field "${key}"`;
  for (const member of members) {
    const given = value[member.name];
    const fault = given === undefined ? undefined : checkFieldValue(member, given, bounds);
    if (fault) return `.${member.name}${fault}`;
  }
  return undefined;
}

function expectation(field: FieldSchema, value: unknown, bounds: Bounds): string | undefined {
  if (field.type === 'bool') return typeof value === 'boolean' ? undefined : 'true or false';
  if (field.type === 'enum')
    return field.values.includes(value as string) ? undefined : field.values.join(' or ');
  if (field.type === 'text' || field.type === 'ref') {
    if (typeof value === 'string' && value.length <= LONGEST_TEXT) return undefined;
    return `${typeof value === 'string' ? '' : 'text of '}at most ${LONGEST_TEXT} characters`;
  }
  const [lowest, highest] = ranges[field.type] ?? [0, Number.MAX_SAFE_INTEGER];
  const { min: least = lowest, max: most = highest } = bounds === 'field' ? field : {};
  const isWhole = field.type !== 'f32' && field.type !== 'f64';
  if (typeof value === 'number' && value >= least && value <= most && (!isWhole || Number.isInteger(value))) {
    return undefined;
  }
  return `a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`;
}
