import type { TypedArray } from '../../ecs/columns.ts';
import { bytesOf } from './columns.ts';

/** Values of one column: for the rows given, or else for a run of rows. */
export interface ColumnSlice {
  readonly column: string;
  readonly rows: Uint32Array | number;
  readonly values: TypedArray;
}

/** A page of an image, or the changes of one save. It has the texts that its values name. */
export interface Patch {
  readonly strips: readonly ColumnSlice[];
  readonly texts: readonly (readonly [number, string])[];
}

interface Header {
  readonly strips: readonly [column: string, count: number, firstRow: number | null][];
  readonly texts: Patch['texts'];
}

/** A header's length, that header as JSON, then each strip's rows, if it lists them, and values. All little-endian. */
export function pack({ strips, texts }: Patch): Uint8Array {
  const header: Header = {
    strips: strips.map(({ column, rows, values }) => [
      column,
      values.length,
      typeof rows === 'number' ? rows : null,
    ]),
    texts,
  };
  const json = Buffer.from(JSON.stringify(header));
  const arrays = strips.flatMap(({ rows, values }) => (typeof rows === 'number' ? [values] : [rows, values]));
  return Buffer.concat([bytesOf(Uint32Array.of(json.length)), json, ...arrays.map(bytesOf)]);
}

/** Writes a packed patch over an image's columns. */
export function applyPacked(
  bytes: Buffer,
  columns: Readonly<Record<string, TypedArray>>,
  texts: Map<number, string>,
): void {
  let at = 4 + bytes.readUInt32LE(0);
  const header: Header = JSON.parse(bytes.toString('utf8', 4, at));
  const take = (length: number): Buffer => {
    at += length;
    return bytes.subarray(at - length, at);
  };
  for (const [number, text] of header.texts) texts.set(number, text);

  for (const [name, count, firstRow] of header.strips) {
    const [column, width] = [bytesOf(columns[name]), columns[name].BYTES_PER_ELEMENT];
    if (firstRow !== null) {
      column.set(take(count * width), firstRow * width);
      continue;
    }
    const [rows, values] = [take(count * 4), take(count * width)];
    for (let index = 0; index < count; index++) {
      const start = rows.readUInt32LE(index * 4) * width;
      for (let byte = 0; byte < width; byte++) column[start + byte] = values[index * width + byte];
    }
  }
}
