/** In the order of `FieldType` in protocol.fbs. */
export const fieldTypes = [
  'u8',
  'u16',
  'u32',
  'i8',
  'i16',
  'i32',
  'f32',
  'f64',
  'bool',
  'duration',
  'text',
  'enum',
  'entity',
  'ref',
  'timer',
  'list',
  'record',
] as const;

export type FieldType = (typeof fieldTypes)[number];
export type PlainValue = number | boolean | string;
export type RecordValue = { readonly [field: string]: PlainValue };
export type FieldValue = PlainValue | RecordValue | readonly (PlainValue | RecordValue)[];
export type Values = Record<string, FieldValue>;

export interface LayoutField {
  readonly name: string;
  readonly type: FieldType;
  readonly values: readonly string[];
  readonly default?: FieldValue;
  /** A record's fields. A list has one, which describes each item. */
  readonly fields?: readonly LayoutField[];
  /** For a list, the most items. */
  readonly max?: number;
  /** In a request: the bounds of a number, where its schema gives them. */
  readonly least?: number;
  readonly most?: number;
}

/** How a component, a request or an event is packed: its fields in order, little-endian, unpadded. */
export interface Layout {
  readonly name: string;
  readonly fields: readonly LayoutField[];
  /** For a request: it names a thing. */
  readonly target?: boolean;
}

/** By `Use` in protocol.fbs. */
export const uses = ['none', 'held', 'worn', 'wielded'] as const;

/** Component layout 0: one for each thing that a creature has in use. */
export const equipmentLayout: Layout = {
  name: 'Equipment',
  fields: [
    { name: 'archetype', type: 'u32', values: [] },
    { name: 'use', type: 'enum', values: uses },
  ],
};

/**
 * Details are a run of entries: a ushort layout index, then that layout's values. With this bit set
 * in the index no values follow, and the thing lacks a component that its archetype has.
 */
export const LAYOUT_ABSENT = 0x8000;
