import type { FieldType, FieldValue, Layout, LayoutField, Values } from './layouts.ts';

const LONGEST_TEXT_BYTES = 0xffff;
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

/** The number that each field is written as. For text it is the length of the bytes that follow. */
const forms: Record<FieldType, NumberForm> = {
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
};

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
  const { range } = forms[field.type];
  if (!range || (Number.isInteger(value) && value >= range[0] && value <= range[1])) return value;
  return refuse(`a whole number from ${range[0]} to ${range[1]}`);
}

/** A field that is left out takes its default, or zero. Throws a RangeError that names a value that does not fit. */
export function packValues(layout: Layout, values: Values): Uint8Array {
  let length = 0;
  const parts = layout.fields.map((field) => {
    const given = Object.hasOwn(values, field.name) ? values[field.name] : undefined;
    const part = wireForm(field, given ?? field.default, (wanted) => {
      throw new RangeError(`The ${field.name} of ${layout.name} must be ${wanted}.`);
    });
    length += forms[field.type].bytes + (typeof part === 'number' ? 0 : part.length);
    return part;
  });

  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  let at = 0;
  parts.forEach((part, index) => {
    const form = forms[layout.fields[index].type];
    form.write(view, at, typeof part === 'number' ? part : part.length);
    at += form.bytes;
    if (typeof part === 'number') return;
    bytes.set(part, at);
    at += part.length;
  });
  return bytes;
}

/** Undefined when the bytes end too soon, or hold an enum index or an id that is out of range. */
export function unpackValues(
  layout: Layout,
  bytes: Uint8Array,
  offset = 0,
): { values: Values; end: number } | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const values: Values = {};
  let at = offset;

  for (const field of layout.fields) {
    const form = forms[field.type];
    if (at + form.bytes > bytes.length) return undefined;
    const number = form.read(view, at);
    at += form.bytes;

    if (isText(field)) {
      if (at + number > bytes.length) return undefined;
      values[field.name] = decoder.decode(bytes.subarray(at, at + number));
      at += number;
    } else if (field.type === 'enum') {
      if (number >= field.values.length) return undefined;
      values[field.name] = field.values[number];
    } else {
      if (form.range && number > form.range[1]) return undefined;
      values[field.name] = field.type === 'bool' ? number !== 0 : number;
    }
  }
  return { values, end: at };
}
