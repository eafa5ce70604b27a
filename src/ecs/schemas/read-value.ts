import { LONGEST_TEXT } from '../../problems/limits.ts';
import { type Complaint, didYouMean, quoted } from '../../problems/problems.ts';
import type { FieldType, PlainValue } from '../../protocol/layouts.ts';
import type { FieldSchema } from '../schema.ts';
import { readDuration } from './read-duration.ts';

type Rules = Pick<FieldSchema, 'type' | 'values' | 'min' | 'max'> & Partial<Pick<FieldSchema, 'valuesWere'>>;

const LARGEST_F32 = 3.4028234663852886e38;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** What each numeric type can hold. */
export const ranges: Partial<Record<FieldType, readonly [number, number]>> = {
  u8: [0, 2 ** 8 - 1],
  u16: [0, 2 ** 16 - 1],
  u32: [0, 2 ** 32 - 1],
  i8: [-(2 ** 7), 2 ** 7 - 1],
  i16: [-(2 ** 15), 2 ** 15 - 1],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  f32: [-LARGEST_F32, LARGEST_F32],
  f64: [-Number.MAX_VALUE, Number.MAX_VALUE],
  duration: [0, Number.MAX_SAFE_INTEGER],
  timer: [0, Number.MAX_SAFE_INTEGER],
};

/** What a field's name, a component's or a pair's key is compared as: `dueIn` is `DUE_IN` and `DUE-IN`. */
export function folded(name: string): string {
  return name.toUpperCase().replace(/[-_]/g, '');
}

/** Each of these by its folded name, and by its former ones where no other has that name now. */
export function byFoldedName<Named extends Pick<FieldSchema, 'name' | 'was'>>(
  all: readonly Named[],
): Map<string, Named> {
  return new Map([
    ...all.flatMap((each) => each.was.map((former) => [folded(former), each] as const)),
    ...all.map((each) => [folded(each.name), each] as const),
  ]);
}

export function isComplaint(reading: PlainValue | Complaint): reading is Complaint {
  return typeof reading === 'object';
}

/** Reads a value as a designer writes it. Whether a `ref` names a record is for the caller to find out. */
export function readValue(rules: Rules, text: string): PlainValue | Complaint {
  switch (rules.type) {
    case 'bool':
      return readBoolean(text);
    case 'enum':
      return readWord(rules, text);
    case 'ref':
      return text.toUpperCase();
    case 'entity':
      return { what: 'it names a thing in play, so only a system can set it' };
    case 'list':
    case 'record':
      return { what: `it is a ${rules.type}, and only a single value can be given here` };
    case 'text':
      return text.length <= LONGEST_TEXT ? text : { what: `text is limited to ${LONGEST_TEXT} characters` };
    default:
      return readNumber(rules, text);
  }
}

export function readBoolean(text: string): boolean | Complaint {
  if (/^(|1|t|true)$/i.test(text)) return true;
  if (/^(0|f|false)$/i.test(text)) return false;
  return { what: `${quoted(text)} is neither true nor false`, fix: 'Write true or false.' };
}

function readWord({ values: words, valuesWere = {} }: Rules, text: string): string | Complaint {
  const isWritten = (word: string): boolean => word.toUpperCase() === text.toUpperCase();
  return (
    words.find(isWritten) ??
    Object.entries(valuesWere).find(([former]) => isWritten(former))?.[1] ?? {
      what: `${quoted(text)} is not one of its values`,
      fix: didYouMean(text, words) ?? `Its values are ${words.join(', ')}.`,
    }
  );
}

function readNumber(rules: Rules, text: string): number | Complaint {
  const isTime = rules.type === 'duration' || rules.type === 'timer';
  const isFraction = rules.type === 'f32' || rules.type === 'f64';
  const written = isTime ? readDuration(text) : DECIMAL.test(text) ? Number(text) : undefined;
  if (written === undefined && isTime) {
    return {
      what: `${quoted(text)} is not a duration`,
      fix: 'Write a number and a unit (h, m, s or ms), such as 90s or 2m30s.',
    };
  }
  if (written === undefined || !(isFraction || Number.isInteger(written))) {
    const what = `${quoted(text)} is not a ${isFraction ? 'number' : 'whole number'}`;
    if (!/\d[,_'’\s]+\d/.test(text)) return { what };
    return {
      what,
      fix: `Write no separator between thousands${isFraction ? ', and a point before a fraction' : ''}.`,
    };
  }

  // The value is kept as its column will hold it, so that a saved one compares equal. Adding 0 mends -0.
  const value = (rules.type === 'f32' ? Math.fround(written) : written) + 0;
  const [least, most] = ranges[rules.type] ?? [0, 0];
  const { min = least, max = most } = rules;
  const unit = isTime ? 'ms' : '';
  if (value < min) return { what: `${quoted(text)} is below the minimum of ${min}${unit}` };
  if (value > max) return { what: `${quoted(text)} is above the maximum of ${max}${unit}` };
  return value;
}
