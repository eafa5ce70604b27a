import { seal, unseal } from '../image/seal.ts';
import { type ChangeTable, ROW_WIDTH } from './change-table.ts';

// A block's bytes: the count of cells and the length of the words, the words as JSON, and then each column in turn.
// A column is a flag that says whether it has any value, and if so each value in LEB128.

const HEAD_BYTES = 8;
const MOST_BYTES_PER_CELL = 8;

function writeColumn(cells: Float64Array, column: number, bytes: Buffer, start: number): number {
  let [end, hasValue] = [start + 1, false];
  for (let at = column; at < cells.length; at += ROW_WIDTH) {
    let value = cells[at];
    hasValue ||= value !== 0;
    for (; value >= 128; value = Math.floor(value / 128)) bytes[end++] = 128 | (value & 127);
    bytes[end++] = value;
  }
  bytes[start] = Number(hasValue);
  return hasValue ? end : start + 1;
}

function readColumn(cells: Float64Array, column: number, bytes: Buffer, start: number): number {
  let end = start + 1;
  if (bytes[start] === 0) return end;
  for (let at = column; at < cells.length; at += ROW_WIDTH) {
    let [value, scale] = [0, 1];
    for (; bytes[end] >= 128; scale *= 128) value += (bytes[end++] & 127) * scale;
    cells[at] = value + bytes[end++] * scale;
  }
  return end;
}

/** Every cell must be a safe integer of 0 or more. */
export function sealBlock({ words, cells }: ChangeTable): Uint8Array {
  const json = JSON.stringify(words);
  const bytes = Buffer.allocUnsafe(
    HEAD_BYTES + Buffer.byteLength(json) + ROW_WIDTH + cells.length * MOST_BYTES_PER_CELL,
  );
  let end = HEAD_BYTES + bytes.write(json, HEAD_BYTES);
  bytes.writeUInt32LE(cells.length, 0);
  bytes.writeUInt32LE(end - HEAD_BYTES, 4);
  for (let column = 0; column < ROW_WIDTH; column++) end = writeColumn(cells, column, bytes, end);
  return seal(bytes.subarray(0, end));
}

export function unsealBlock(sealed: Uint8Array): ChangeTable {
  const bytes = unseal(sealed, 'a block of the item history');
  const cells = new Float64Array(bytes.readUInt32LE(0));
  let end = HEAD_BYTES + bytes.readUInt32LE(4);
  const words = JSON.parse(bytes.toString('utf8', HEAD_BYTES, end));
  for (let column = 0; column < ROW_WIDTH; column++) end = readColumn(cells, column, bytes, end);
  return { words, cells };
}
