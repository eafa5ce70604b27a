import { reserve, type TypedArray } from '../../ecs/columns.ts';
import type { Image } from '../../game/image/world-state.ts';
import type { FieldType } from '../../protocol/layouts.ts';

/** A resizable buffer can be handed to another thread, and can give its memory back without waiting to be collected. */
export function blankColumn(type: FieldType, length: number): TypedArray {
  const { constructor: View, BYTES_PER_ELEMENT } = reserve(type, 0);
  const bytes = length * BYTES_PER_ELEMENT;
  return new (View as new (buffer: ArrayBuffer, offset: number, length: number) => TypedArray)(
    new ArrayBuffer(bytes, { maxByteLength: bytes }),
    0,
    length,
  );
}

/** Frees the memory of an image that was read from a store, and is no longer needed. */
export function discard({ columns }: Image): void {
  for (const { buffer } of Object.values(columns)) (buffer as ArrayBuffer).resize(0);
}

export function bytesOf({ buffer, byteOffset, byteLength }: TypedArray): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
