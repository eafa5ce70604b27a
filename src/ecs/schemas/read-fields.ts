import { MOST_ITEMS } from '../../problems/limits.ts';
import { didYouMean } from '../../problems/problems.ts';
import { isCompound } from '../../protocol/field-values.ts';
import { type FieldType, type FieldValue, fieldTypes } from '../../protocol/layouts.ts';
import type { FieldSchema } from '../schema.ts';
import { type Complain, readCompoundDefault, readWritten } from './read-default.ts';
import type { WrittenField } from './read-shapes.ts';
import { folded, isComplaint, ranges } from './read-value.ts';
import type { Report } from './read-yaml.ts';

type Inherited = Pick<FieldSchema, 'seenBy' | 'saved'>;

/** A component's columns sit on one object beside these. */
const RESERVED = ['has', 'schema', 'component'];

export function listOf(written: string | readonly string[] | undefined): readonly string[] {
  return typeof written === 'string' ? [written] : (written ?? []);
}

export function readFields(
  written: Readonly<Record<string, WrittenField>> | null | undefined,
  inherited: Inherited,
  report: Report,
): FieldSchema[] {
  const fields: FieldSchema[] = [];
  for (const [name, field] of Object.entries(written ?? {})) {
    const twin = fields.find((other) => folded(other.name) === folded(name));
    if (RESERVED.includes(name) || name in Object.prototype) {
      report(['fields', name], `A field cannot be called "${name}".`, 'Choose another name.');
    } else if (twin) {
      report(['fields', name], `A zone could not tell "${name}" from "${twin.name}".`, 'Rename one.');
    } else if (!field.type) {
      report(['fields', name], `"${name}" has no type.`, `It may be ${fieldTypes.join(', ')}.`);
    } else {
      fields.push(readField(name, field.type, field, inherited, report));
    }
  }
  return fields;
}

export function readField(
  name: string,
  type: FieldType,
  written: WrittenField,
  inherited: Inherited,
  report: Report,
): FieldSchema {
  const complain: Complain = (setting, what, fix) =>
    report(['fields', name, setting], `The ${setting} of "${name}": ${what}.`, fix);
  checkSettings(type, written, inherited, complain);

  const common = {
    name,
    type,
    doc: written.doc,
  };
  const saving = {
    seenBy: written.seenBy ?? inherited.seenBy,
    saved: written.saved ?? inherited.saved,
    was: listOf(written.was),
    valuesWere: written.valuesWere ?? {},
    discardUnfit: written.discardUnfit ?? false,
    runsOffline: written.runsOffline ?? false,
  };
  if (isCompound(common)) {
    const fields = readContents(name, type, written, saving, report);
    const max = type === 'list' ? readMostItems(written, complain) : undefined;
    const field = { ...common, default: [], max, fields, values: [], ...saving };
    return { ...field, default: readCompoundDefault(field, written.default, complain) };
  }

  // An enum with no words has been reported. It is given one, so that its default can be read and measured.
  const values = type === 'enum' && !written.values?.length ? [''] : (written.values ?? []);
  const read = (setting: 'min' | 'max' | 'default', min?: number, max?: number): FieldValue | undefined => {
    if (written[setting] === undefined) return undefined;
    const reading = readWritten({ type, values, min, max }, written[setting]);
    if (!isComplaint(reading)) return reading;
    complain(setting, reading.what, reading.fix);
    return undefined;
  };
  const min = ranges[type] && (read('min') as number | undefined);
  const max = ranges[type] && (read('max', min) as number | undefined);

  return {
    ...common,
    default: read('default', min, max) ?? blankOf(type, values, min, max),
    min,
    max,
    values,
    ...saving,
  };
}

/** A record's fields, or the one that describes a list's items. */
function readContents(
  name: string,
  type: FieldType,
  { of, values, valuesWere }: WrittenField,
  inherited: Inherited,
  report: Report,
): FieldSchema[] {
  const path = ['fields', name, 'of'];
  const isItem = type === 'list' && (typeof of === 'string' || typeof of?.type === 'string');
  if (type === 'list' && !isItem && of) {
    const reportAtList: Report = (at, ...problem) => report(at[2] === 'of' ? at : path, ...problem);
    return [readField(name, 'record', { of }, inherited, reportAtList)];
  }

  // An enum's words may stand beside `of: enum`.
  const item = {
    ...(values && { values }),
    ...(valuesWere && { valuesWere }),
    ...(typeof of === 'string' ? { type: of } : of),
  };
  const written = (isItem ? { [name]: item } : typeof of === 'object' ? of : {}) as Record<
    string,
    WrittenField
  >;
  const parts = Object.entries(written);
  if (parts.length === 0 || parts.some(([, part]) => typeof part !== 'object' || Array.isArray(part))) {
    const example = type === 'list' ? 'text' : '{ fire: { type: u8 }, cold: { type: u8 } }';
    report(path, `"${name}" must say what it is a ${type} of.`, `Write it as "of: ${example}".`);
    return readFields({ item: { type: 'text' } }, inherited, report);
  }

  const reportInside: Report = (at, ...problem) => report([...path, ...at.slice(isItem ? 2 : 1)], ...problem);
  const allowed = parts.map(([key, part]) => {
    if (!part.type || !['timer', 'list', 'record'].includes(part.type)) return [key, part];
    const fix =
      part.type === 'timer'
        ? 'Keep a duration in it, and one timer beside it.'
        : 'Give that a field of its own.';
    reportInside(['fields', key], `"${name}" cannot have a ${part.type} inside it.`, fix);
    return [key, { type: 'text' }];
  });
  return readFields(Object.fromEntries(allowed), inherited, reportInside);
}

function readMostItems({ max }: WrittenField, complain: Complain): number {
  if (Number.isInteger(Number(max)) && Number(max) >= 1 && Number(max) <= MOST_ITEMS) return Number(max);
  complain('max', `a list needs one, from 1 to ${MOST_ITEMS}`, 'It is the most items, as in "max: 20".');
  return MOST_ITEMS;
}

function blankOf(type: FieldType, values: readonly string[], min = -Infinity, max = Infinity): FieldValue {
  if (type === 'bool') return false;
  if (type === 'text' || type === 'ref' || type === 'enum') return values[0] ?? '';
  return type === 'timer' ? 0 : Math.min(Math.max(0, min), max);
}

function checkSettings(type: FieldType, written: WrittenField, from: Inherited, complain: Complain): void {
  const hasWords = type === 'enum' || (type === 'list' && written.of === 'enum');
  const applies = {
    min: type in ranges,
    max: type in ranges || type === 'list',
    of: isCompound({ type }),
    values: hasWords,
    valuesWere: hasWords,
    runsOffline: type === 'timer',
  };
  for (const [setting, isAllowed] of Object.entries(applies)) {
    if (setting in written && !isAllowed) complain(setting, `a field of type ${type} has no such setting`);
  }
  if (written.saved && !from.saved) complain('saved', 'its component is not saved');
  if (type === 'enum') checkWords(written, complain);
}

function checkWords({ values = [], valuesWere = {} }: WrittenField, complain: Complain): void {
  if (values.length === 0) complain('values', 'an enum needs some', 'Add "values: [one, other]".');
  if (new Set(values.map((word) => word.toUpperCase())).size < values.length) {
    complain('values', 'a word is there twice');
  }
  for (const [former, present] of Object.entries(valuesWere)) {
    if (values.includes(former)) complain('valuesWere', `"${former}" is still one of its values`);
    if (!values.includes(present)) {
      complain('valuesWere', `"${present}" is not one of its values`, didYouMean(present, values));
    }
  }
}
