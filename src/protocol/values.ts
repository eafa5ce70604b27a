import { isRecordValue, itemOf, membersOf } from './field-values.ts';
import type { FieldType, FieldValue, Layout, LayoutField, Values } from './layouts.ts';

const LONGEST_TEXT_BYTES = 0xffff;
const LONGEST_LIST = 0xffff;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

interface NumberForm {
  readonly bytes: number;
  /** Present for whole numbers. */
  readonly range?: readonly [least: number, most: number];
  read(view: DataView, at: number): number;
  write(view: DataView, at: number, value: number): void;
}

function whole(type: `${'Int' | 'Uint'}${8 | 16 | 32}`, bytes: number): NumberForm {
  const count = 2 ** (bytes * 8);
  const least = type.startsWith('Int') ? -count / 2 : 0;
  const [get, set] = [`get${type}`, `set${type}`] as const;
  return {
    bytes,
    range: [least, least + count - 1],
    read: (view, at) => view[get](at, true),
    write: (view, at, value) => view[set](at, value, true),
  };
}

const u8 = whole('Uint8', 1);
const u16 = whole('Uint16', 2);
const f64: NumberForm = {
  bytes: 8,
  read: (view, at) => view.getFloat64(at, true),
  write: (view, at, value) => view.setFloat64(at, value, true),
};

/** The number that each field is written as. For text it counts the bytes that follow, and for a list the items. */
const forms: Record<Exclude<FieldType, 'record'>, NumberForm> = {
  u8,
  u16,
  u32: whole('Uint32', 4),
  i8: whole('Int8', 1),
  i16: whole('Int16', 2),
  i32: whole('Int32', 4),
  f32: {
    bytes: 4,
    read: (view, at) => view.getFloat32(at, true),
    write: (view, at, value) => view.setFloat32(at, value, true),
  },
  f64,
  bool: u8,
  duration: f64,
  text: u16,
  enum: u8,
  entity: {
    bytes: 8,
    range: [0, Number.MAX_SAFE_INTEGER],
    read: (view, at) => view.getUint32(at, true) + view.getUint32(at + 4, true) * 2 ** 32,
    write: (view, at, value) => view.setBigUint64(at, BigInt(value), true),
  },
  ref: u16,
  timer: f64,
  list: u16,
};

/** A record has no number of its own. */
function formOf({ type }: LayoutField): NumberForm {
  return forms[type as keyof typeof forms];
}

function isText({ type }: LayoutField): boolean {
  return type === 'text' || type === 'ref';
}

/** A value as it is written: a number, or the bytes of a text. `refuse` is told what it should have been. */
function wireForm(
  field: LayoutField,
  value: FieldValue | undefined,
  refuse: (wanted: string) => never,
): number | Uint8Array {
  if (value === undefined) return 0;
  if (isText(field)) {
    const bytes = typeof value === 'string' ? encoder.encode(value) : refuse('text');
    return bytes.length <= LONGEST_TEXT_BYTES ? bytes : refuse(`at most ${LONGEST_TEXT_BYTES} bytes long`);
  }
  if (field.type === 'bool') return typeof value === 'boolean' ? Number(value) : refuse('true or false');
  if (field.type === 'enum') {
    const index = field.values.indexOf(value as string);
    return index >= 0 ? index : refuse(`one of ${field.values.join(', ')}`);
  }
  if (typeof value !== 'number') return refuse('a number');
  const { range } = formOf(field);
  if (!range || (Number.isInteger(value) && value >= range[0] && value <= range[1])) return value;
  return refuse(`a whole number from ${range[0]} to ${range[1]}`);
}

/** A number in its form, or the bytes of a text. */
type Part = readonly [NumberForm, number | Uint8Array];

/** `path` names the value, and `owner` its layout, for an error. */
function addParts(
  parts: Part[],
  field: LayoutField,
  value: FieldValue | undefined,
  path: string,
  owner: string,
): void {
  const refuse = (wanted: string): never => {
    throw new RangeError(`The ${path} of ${owner} must be ${wanted}.`);
  };
  if (field.type === 'list') {
    const { max = LONGEST_LIST } = field;
    const items = value ?? [];
    if (!Array.isArray(items) || items.length > max) refuse(`a list of at most ${max} items`);
    parts.push([u16, (items as FieldValue[]).length]);
    for (const [index, item] of (items as FieldValue[]).entries())
      addParts(parts, itemOf(field), item, `${path}[${index}]`, owner);
  } else if (field.type === 'record') {
    const [members, record = {}] = [membersOf(field), value];
    const names = members.map(({ name }) => name);
    if (!isRecordValue(record) || Object.keys(record).some((key) => !names.includes(key)))
      refuse(`a record of ${names.join(', ')}`);

    for (const member of members)
      addParts(parts, member, givenFor(member, record as Values), `${path}.${member.name}`, owner);
  } else {
    parts.push([formOf(field), wireForm(field, value, refuse)]);
  }
}

function givenFor(field: LayoutField, values: Readonly<Values>): FieldValue | undefined {
  return (Object.hasOwn(values, field.name) ? values[field.name] : undefined) ?? field.default;
}

function partsOf({ name, fields }: Layout, values: Readonly<Values>): Part[] {
  const parts: Part[] = [];
  for (const field of fields) addParts(parts, field, givenFor(field, values), field.name, name);
  return parts;
}

function sizeOf(parts: readonly Part[]): number {
  return parts.reduce(
    (sum, [form, part]) => sum + form.bytes + (typeof part === 'number' ? 0 : part.length),
    0,
  );
}

/** How many bytes `packValues` would give. */
export function packedSize(fields: readonly LayoutField[], values: Readonly<Values>): number {
  return sizeOf(partsOf({ name: 'a value', fields }, values));
}

/** A field that is left out takes its default, or zero. Throws a RangeError that names a value that does not fit. */
export function packValues(layout: Layout, values: Values): Uint8Array {
  const parts = partsOf(layout, values);
  const bytes = new Uint8Array(sizeOf(parts));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const [form, part] of parts) {
    form.write(view, at, typeof part === 'number' ? part : part.length);
    at += form.bytes;
    if (typeof part === 'number') continue;
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Each method gives undefined for bytes that are no such value. */
class Unpacker {
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  record(fields: readonly LayoutField[]): Values | undefined {
    const values: Values = {};
    for (const field of fields) {
      const value = this.value(field);
      if (value === undefined) return undefined;
      values[field.name] = value;
    }
    return values;
  }

  private value(field: LayoutField): FieldValue | undefined {
    if (field.type === 'record') return this.record(membersOf(field)) as FieldValue | undefined;
    const form = formOf(field);
    if (this.at + form.bytes > this.bytes.length) return undefined;
    const number = form.read(this.view, this.at);
    this.at += form.bytes;

    if (field.type === 'list') return this.list(field, number);
    if (isText(field)) return this.text(number);
    if (field.type === 'enum') return field.values[number];
    if (form.range && number > form.range[1]) return undefined;
    return field.type === 'bool' ? number !== 0 : number;
  }

  private list(field: LayoutField, count: number): FieldValue | undefined {
    if (count > (field.max ?? LONGEST_LIST)) return undefined;
    const items: FieldValue[] = [];
    while (items.length < count) {
      const item = this.value(itemOf(field));
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items as FieldValue;
  }

  private text(length: number): string | undefined {
    if (this.at + length > this.bytes.length) return undefined;
    this.at += length;
    return decoder.decode(this.bytes.subarray(this.at - length, this.at));
  }
}

/** Undefined when the bytes end too soon, or hold an enum index, an id or a count that is out of range. */
export function unpackValues(
  layout: Layout,
  bytes: Uint8Array,
  offset = 0,
): { values: Values; end: number } | undefined {
  const unpacker = new Unpacker(bytes, offset);
  const values = unpacker.record(layout.fields);
  return values && { values, end: unpacker.at };
}
