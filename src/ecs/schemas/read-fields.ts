import { didYouMean } from '../../problems/problems.ts';
import { type FieldType, type FieldValue, fieldTypes } from '../../protocol/layouts.ts';
import type { FieldSchema } from '../schema.ts';
import type { WrittenField } from './read-shapes.ts';
import { folded, isComplaint, ranges, readValue } from './read-value.ts';
import type { Report } from './read-yaml.ts';

type Inherited = Pick<FieldSchema, 'seenBy' | 'saved'>;
type Complain = (setting: string, what: string, fix?: string) => void;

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

  const values = written.values ?? [];
  const read = (setting: 'min' | 'max' | 'default', min?: number, max?: number): FieldValue | undefined => {
    if (written[setting] === undefined) return undefined;
    const reading = readValue({ type, values, min, max }, String(written[setting]));
    if (!isComplaint(reading)) return reading;
    complain(setting, reading.what, reading.fix);
    return undefined;
  };
  const min = ranges[type] && (read('min') as number | undefined);
  const max = ranges[type] && (read('max', min) as number | undefined);

  return {
    name,
    type,
    doc: written.doc,
    default: read('default', min, max) ?? blankOf(type, values, min, max),
    min,
    max,
    values,
    seenBy: written.seenBy ?? inherited.seenBy,
    saved: written.saved ?? inherited.saved,
    was: listOf(written.was),
    valuesWere: written.valuesWere ?? {},
    discardUnfit: written.discardUnfit ?? false,
    runsOffline: written.runsOffline ?? false,
  };
}

function blankOf(type: FieldType, values: readonly string[], min = -Infinity, max = Infinity): FieldValue {
  if (type === 'bool') return false;
  if (type === 'text' || type === 'ref' || type === 'enum') return values[0] ?? '';
  return type === 'timer' ? 0 : Math.min(Math.max(0, min), max);
}

function checkSettings(type: FieldType, written: WrittenField, from: Inherited, complain: Complain): void {
  const applies = {
    min: type in ranges,
    max: type in ranges,
    values: type === 'enum',
    valuesWere: type === 'enum',
    runsOffline: type === 'timer',
  };
  for (const [setting, isAllowed] of Object.entries(applies)) {
    if (setting in written && !isAllowed) complain(setting, `a field of type ${type} has no such setting`);
  }
  if (written.saved && !from.saved) complain('saved', 'its component is not saved');
  if (type === 'ref' && written.default && !/^[^:\s]+:[^:\s]+$/.test(String(written.default))) {
    complain('default', 'it must name a zone and a record', 'Write it as ZONE:REF.');
  }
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
