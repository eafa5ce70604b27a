import { LONGEST_TEXT } from '../../problems/limits.ts';
import { isRecordValue, itemOf, membersOf } from '../../protocol/field-values.ts';
import type { FieldSchema } from '../schema.ts';
import { ranges } from './read-value.ts';

/** A number is held to its field's `min` and `max`, or only to its type, as a system's are. */
export type Bounds = 'field' | 'type';

/** A value that does not suit its field. `path` leads to it from the outermost field, as `[2].weight` does. */
export interface Misfit {
  readonly field: FieldSchema;
  readonly path: string;
}

export function rangeWithin(field: FieldSchema, bounds: Bounds): readonly [least: number, most: number] {
  const [least, most] = ranges[field.type] ?? [0, Number.MAX_SAFE_INTEGER];
  return bounds === 'field' ? [field.min ?? least, field.max ?? most] : [least, most];
}

export function isWholeType({ type }: FieldSchema): boolean {
  return type !== 'f32' && type !== 'f64';
}

/** A record may leave out any of its fields. */
export function findMisfit(field: FieldSchema, value: unknown, bounds: Bounds): Misfit | undefined {
  if (!hasShape(field, value, bounds)) return { field, path: '' };
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const misfit = findMisfit(itemOf(field), item, bounds);
      if (misfit) return { ...misfit, path: `[${index}]${misfit.path}` };
    }
  } else if (isRecordValue(value)) {
    for (const member of membersOf(field)) {
      const misfit = value[member.name] !== undefined && findMisfit(member, value[member.name], bounds);
      if (misfit) return { ...misfit, path: `.${member.name}${misfit.path}` };
    }
  }
  return undefined;
}

function hasShape(field: FieldSchema, value: unknown, bounds: Bounds): boolean {
  switch (field.type) {
    case 'list':
      return Array.isArray(value) && value.length <= Number(field.max);
    case 'record':
      return (
        isRecordValue(value) &&
        Object.keys(value).every((key) => membersOf(field).some(({ name }) => name === key))
      );
    case 'bool':
      return typeof value === 'boolean';
    case 'enum':
      return field.values.includes(value as string);
    case 'text':
    case 'ref':
      return typeof value === 'string' && value.length <= LONGEST_TEXT;
    default: {
      const [least, most] = rangeWithin(field, bounds);
      if (typeof value !== 'number' || (isWholeType(field) && !Number.isInteger(value))) return false;
      return value >= least && value <= most;
    }
  }
}
