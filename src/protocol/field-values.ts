// Lists and records, as the server and the clients both hold them: arrays and objects of plain values.

import type { FieldType, FieldValue, LayoutField, PlainValue, RecordValue } from './layouts.ts';

type Nested<Field> = LayoutField & { readonly fields?: readonly Field[] };

export function isCompound({ type }: { readonly type: FieldType }): boolean {
  return type === 'list' || type === 'record';
}

/** What describes each item of a list. */
export function itemOf<Field extends Nested<Field>>(list: Field): Field {
  return membersOf(list)[0];
}

export function membersOf<Field extends Nested<Field>>(record: Field): readonly Field[] {
  return record.fields ?? [];
}

export function isRecordValue(value: unknown): value is RecordValue {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a field is of this type, or has such a value inside it. */
export function holdsType(field: LayoutField, type: FieldType): boolean {
  return field.type === type || membersOf(field).some((member) => holdsType(member, type));
}

/** Lists and records are compared by value. A record's fields may be in any order. */
export function isSameValue(one: FieldValue | undefined, other: FieldValue | undefined): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object') return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => isSameValue(value, (other as RecordValue)[key]))
  );
}

/** A frozen copy with each plain value replaced. A record gets all its fields, in order, with defaults for any left out. */
export function mapPlainValues<Field extends Nested<Field>>(
  field: Field,
  value: FieldValue,
  replace: (field: Field, value: PlainValue) => PlainValue,
): FieldValue {
  if (field.type === 'list') {
    const items = (value as readonly FieldValue[]).map((item) =>
      mapPlainValues(itemOf(field), item, replace),
    );
    return Object.freeze(items) as FieldValue;
  }
  if (field.type !== 'record') return replace(field, value as PlainValue);
  const members = membersOf(field).map((member) => [
    member.name,
    mapPlainValues(member, (value as RecordValue)[member.name] ?? member.default, replace),
  ]);
  return Object.freeze(Object.fromEntries(members));
}

/** Frozen, and with defaults for what its records leave out. */
export function copyOfValue(field: LayoutField, value: FieldValue): FieldValue {
  return mapPlainValues(field, value, (_field, plain) => plain);
}

/** Each value of one type in a field, be it the field's own or inside a list or a record. */
export function plainValuesIn(
  field: LayoutField,
  value: FieldValue | undefined,
  type: FieldType,
): PlainValue[] {
  if (value === undefined || !holdsType(field, type)) return [];
  if (field.type === type) return [value as PlainValue];
  return field.type === 'list'
    ? (value as readonly FieldValue[]).flatMap((item) => plainValuesIn(itemOf(field), item, type))
    : membersOf(field).flatMap((member) => plainValuesIn(member, (value as RecordValue)[member.name], type));
}

/** For a report or a log. */
export function valueAsText(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
