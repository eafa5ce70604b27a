import { Failure } from '../problems/failure.ts';
import type { FieldType } from '../protocol/layouts.ts';

/** A bitECS entity id. It is good for this tick only: keep `Thing.id` to name a thing for longer. */
export type Entity = number;

/** bitECS counts from 1, so 0 is free to mean no entity. */
export const NONE = 0;

/** About what a world's columns reserve, with the standard plugins. */
export const COLUMN_BYTES_AN_ENTITY = 1800;

export const NO_ADDRESS_SPACE =
  `The system will not reserve the address space for a world: about ${COLUMN_BYTES_AN_ENTITY / 1000} kB for each of ` +
  'limits.entities, and twice that during a reload. Lower limits.entities, ' +
  'or raise the limit on memory (ulimit -d, ulimit -v).';

const arrayTypes = {
  u8: Uint8Array,
  u16: Uint16Array,
  u32: Uint32Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
  bool: Uint8Array,
  duration: Float64Array,
  text: Uint32Array,
  enum: Uint8Array,
  entity: Float64Array,
  ref: Uint32Array,
  timer: Float64Array,
  list: Uint32Array,
  record: Uint32Array,
} satisfies Record<FieldType, unknown>;

export type ArrayOf<Type extends FieldType> = (typeof arrayTypes)[Type]['prototype'];
export type TypedArray = ArrayOf<FieldType>;

/**
 * An array that takes address space at once and memory only as its pages are written. So a column grows
 * without ever moving, and no system can be left writing to an old one.
 *
 * A growable shared buffer is the one kind that V8 maps directly, leaves out of its reckoning of when to
 * collect, and reads at full speed. Reads from a resizable ArrayBuffer take over twice as long.
 */
export function reserve<Type extends FieldType>(type: Type, length: number): ArrayOf<Type> {
  const bytes = length * arrayTypes[type].BYTES_PER_ELEMENT;
  const View: new (buffer: SharedArrayBuffer, offset: number, length: number) => TypedArray =
    arrayTypes[type];
  return new View(mapBytes(bytes), 0, length) as ArrayOf<Type>;
}

function mapBytes(bytes: number): SharedArrayBuffer {
  try {
    return new SharedArrayBuffer(bytes, { maxByteLength: bytes });
  } catch (cause) {
    throw new Failure(NO_ADDRESS_SPACE, { cause });
  }
}
