// A list or a record is interned as its JSON, among the texts. So a column holds one number, which is equal for equal values.

import { copyOfValue, isCompound, mapPlainValues } from '../protocol/field-values.ts';
import type { FieldType, FieldValue } from '../protocol/layouts.ts';
import type { FieldSchema } from './schema.ts';
import { findMisfit } from './schemas/check-value.ts';

/** Whether a column of this type holds numbers from `Texts`. */
export function isInterned(field: { readonly type: FieldType }): boolean {
  return field.type === 'text' || isCompound(field);
}

/** One spelling for each value. `keyFor` gives a ref's `ZONE:REF`. An empty list is the empty text. */
export function compoundToText(
  field: FieldSchema,
  value: FieldValue,
  keyFor: (ref: string) => string,
): string {
  const whole = mapPlainValues(field, value, ({ type }, plain) => {
    if (type === 'ref' && plain !== '') return keyFor(String(plain));
    return type === 'f32' ? Math.fround(Number(plain)) : plain;
  });
  return Array.isArray(whole) && whole.length === 0 ? '' : JSON.stringify(whole);
}

/** Frozen. Undefined if the text is no value of this field, as when a game has copied a number from another column. */
export function compoundFromText(field: FieldSchema, text: string): FieldValue | undefined {
  if (text === '') return field.type === 'list' ? NO_ITEMS : field.default;
  let value: FieldValue;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (findMisfit(field, value, 'type')) return undefined;
  return copyOfValue(field, value);
}

const NO_ITEMS: FieldValue = Object.freeze([]);
