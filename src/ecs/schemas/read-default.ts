import type { Complaint } from '../../problems/problems.ts';
import {
  copyOfValue,
  isRecordValue,
  itemOf,
  mapPlainValues,
  membersOf,
} from '../../protocol/field-values.ts';
import type { FieldValue, PlainValue } from '../../protocol/layouts.ts';
import type { FieldSchema } from '../schema.ts';
import { checkSize } from './check-size.ts';
import { isComplaint, readValue } from './read-value.ts';

export type Complain = (setting: string, what: string, fix?: string) => void;

/** A plain value as a schema file has it. */
export function readWritten(
  rules: Parameters<typeof readValue>[0],
  written: unknown,
): PlainValue | Complaint {
  if (typeof written === 'object') return { what: `a field of type ${rules.type} takes a single value` };
  if (rules.type === 'ref' && written && !/^[^:\s]+:[^:\s]+$/.test(String(written)))
    return { what: 'it must name a zone and a record', fix: 'Write it as ZONE:REF.' };
  return readValue(rules, String(written));
}

/** Without a sound one, a list is empty and a record has its fields' defaults. */
export function readCompoundDefault(field: FieldSchema, written: unknown, complain: Complain): FieldValue {
  const blank = copyOfValue(field, field.type === 'list' ? [] : {});
  if (written === undefined) return blank;
  const fault = faultOfShape(field, written);
  if (fault) {
    complain('default', fault);
    return blank;
  }
  const value = mapPlainValues(field, written as FieldValue, (member, plain) => {
    const reading = plain === member.default ? plain : readWritten(member, plain);
    if (!isComplaint(reading)) return reading;
    complain('default', reading.what, reading.fix);
    return member.default as PlainValue;
  });
  const excess = checkSize([field], { [field.name]: value });
  if (excess) complain('default', `it ${excess}`);
  return value;
}

function faultOfShape(field: FieldSchema, written: unknown): string | undefined {
  if (field.type === 'list') {
    if (!Array.isArray(written) || written.length > Number(field.max))
      return `it must be a list of at most ${field.max} items`;
    return written.map((item) => faultOfShape(itemOf(field), item)).find(Boolean);
  }
  if (field.type !== 'record') return undefined;
  const names = membersOf(field).map(({ name }) => name);
  const fits = isRecordValue(written) && Object.keys(written).every((key) => names.includes(key));
  return fits ? undefined : `a record here has only ${names.join(', ')}`;
}
