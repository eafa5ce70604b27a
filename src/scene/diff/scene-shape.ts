import { ServerBody } from '../../protocol/generated/wire.ts';
import { FlatWriter, type Opening } from '../encode/flat-writer.ts';

// A Scene's shape has a bit for each field that it has, by the field's id in the schema.
export const CHECKSUM = 1 << 0;
export const MOVES = 1 << 1;
export const ADDS = 1 << 2;
export const DETAILS = 1 << 3;
export const REMOVES = 1 << 4;
export const VIEW = 1 << 5;
export const EVENTS = 1 << 6;
export const SENTENCES = 1 << 7;
export const EVENT_VALUES = 1 << 8;
export const RESTACKS = 1 << 9;
export const RESET = 1 << 10;
export const SHAPE_COUNT = 1 << 11;

/** Those fields, if there is anything to put in them. It has no branch, as the answer cannot be predicted. */
export function ifAny(count: number, fields: number): number {
  return ((0 - count) >> 31) & fields;
}

/** All Scenes of one shape start with the same bytes. Their fields then follow by id: two words for the view, else one. */
export function openingOf(shape: number): Opening {
  const writer = new FlatWriter(256);
  const fieldCount = 32 - Math.clz32(shape);
  writer.table(writer.startMessage(0, false, ServerBody.Scene), fieldCount);
  const firstField = writer.at;
  for (let field = 1; field <= shape; field <<= 1) {
    if (writer.link((shape & field) !== 0) && field === VIEW) writer.at += 4;
  }
  writer.endTable();
  return { doubles: writer.doubles.slice(0, Math.ceil(firstField / 8)), firstField, end: writer.at };
}
