import type { Key } from '../../content/archetype.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { findMisfit } from '../../ecs/schemas/check-value.ts';
import { ranges } from '../../ecs/schemas/read-value.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import { isRecordValue, isSameValue, itemOf, membersOf } from '../../protocol/field-values.ts';
import type { FieldType, FieldValue, PlainValue, RecordValue } from '../../protocol/layouts.ts';
import type { Report } from './report.ts';

export function heirOf<Schema extends { name: string; was: readonly string[] }>(
  schemas: readonly Schema[],
  name: string,
): Schema | undefined {
  return schemas.find((schema) => schema.name === name) ?? schemas.find(({ was }) => was.includes(name));
}

function fitNumber(type: FieldType, value: number): number | undefined {
  if (type === 'f64') return value;
  if (type === 'f32') return Object.is(Math.fround(value), value) ? value : undefined;
  // The columns of times and ids are wider than what a zone may write.
  const range = type === 'entity' || type === 'duration' || type === 'timer' ? undefined : ranges[type];
  if (!range) return Number.isFinite(value) ? value : undefined;
  return Number.isInteger(value) && value >= range[0] && value <= range[1] ? value : undefined;
}

function renamedWord({ valuesWere }: FieldSchema, word: string): string | undefined {
  return Object.hasOwn(valuesWere, word) ? valuesWere[word] : undefined;
}

/** Takes one saved value from the field that it was saved in to the present one, and reports what is lost. */
export class ValueFitter {
  /** `path` is `Component.field`. `keyFor` gives a record's present key, or nothing if there never was such a record. */
  constructor(
    private readonly path: string,
    private readonly field: FieldSchema,
    private readonly keyFor: (key: Key) => Key | undefined,
    private readonly report: Report,
  ) {}

  convert(saved: FieldValue, was: FieldSchema = this.field): FieldValue {
    return this.fit(saved, was, this.field) ?? this.unfit(this.field, this.path);
  }

  /** It goes by the value's own shape, since a migration may have changed that. */
  private fit(saved: FieldValue, was: FieldSchema, field: FieldSchema): FieldValue | undefined {
    if (field.type === 'list') return this.fitList(saved, was, field);
    if (field.type === 'record') return isRecordValue(saved) ? this.fitRecord(saved, was, field) : undefined;
    if (typeof saved === 'object' || saved === undefined) return undefined;
    return this.fitPlain(saved, was.fields ? field.type : was.type, field);
  }

  /** A field that becomes a list has its one value as its one item, or none if that was blank. */
  private fitList(saved: FieldValue, was: FieldSchema, field: FieldSchema): FieldValue {
    const [item, wasItem] = [itemOf(field), was.type === 'list' ? itemOf(was) : was];
    const isBlank = saved === '' || (was.type === 'entity' && saved === 0);
    const items: readonly FieldValue[] = Array.isArray(saved) ? saved : isBlank ? [] : [saved];
    const fitting = items.map((each) => this.fit(each, wasItem, item)).filter((each) => each !== undefined);
    if (fitting.length < items.length)
      this.giveUp(
        `${this.path} has an item that its ${item.type} cannot hold`,
        'loses it',
        keepBy(item),
        item,
      );
    if (fitting.length > Number(field.max))
      this.giveUp(`${this.path} has more than ${field.max} items`, 'loses the last', 'Raise its max');
    return fitting.slice(0, field.max) as FieldValue;
  }

  private fitRecord(saved: RecordValue, was: FieldSchema, field: FieldSchema): FieldValue {
    const members = membersOf(field);
    const given = new Map<FieldSchema, FieldValue>();
    for (const [name, value] of Object.entries(saved)) {
      const [member, former] = [heirOf(members, name), membersOf(was).find((each) => each.name === name)];
      const path = `${this.path}.${name}`;
      if (member && !given.has(member))
        given.set(member, this.fit(value, former ?? member, member) ?? this.unfit(member, path));
      else if (!isSameValue(value, former?.default))
        this.giveUp(`${path} is no longer a field`, 'is dropped', `Give its successor "was: ${name}"`);
    }
    return Object.fromEntries(
      members.map((each) => [each.name, given.get(each) ?? each.default]),
    ) as RecordValue;
  }

  private fitPlain(saved: PlainValue, wasType: FieldType, field: FieldSchema): PlainValue | undefined {
    // JSON has no infinity, so an offline character has it as a word.
    const value = wasType === 'f32' || wasType === 'f64' ? Number(saved) : saved;
    if ((wasType === 'entity') !== (field.type === 'entity') && value !== 0) return undefined;
    switch (field.type) {
      case 'text':
        return String(value).length <= LONGEST_TEXT ? String(value) : undefined;
      case 'ref':
        return value === '' ? '' : (this.keyFor(String(value)) ?? this.keyFor(String(value).toUpperCase()));
      case 'enum':
        return field.values.find((word) => word === value) ?? renamedWord(field, String(value));
      case 'bool':
        return [true, false, 0, 1].includes(value as number) ? Boolean(value) : undefined;
      default: {
        const number = typeof value === 'string' ? undefined : fitNumber(field.type, Number(value));
        // A list or a record holds less than a column does: no infinity, and no part of a millisecond.
        return field === this.field || !findMisfit(field, number, 'type') ? number : undefined;
      }
    }
  }

  private unfit(field: FieldSchema, path: string): FieldValue {
    this.giveUp(
      `${path} has a value that its ${field.type} cannot hold`,
      'takes the default',
      keepBy(field),
      field,
    );
    return field.default;
  }

  private giveUp(what: string, outcome: string, keep: string, part = this.field): void {
    if (this.field.discardUnfit || part.discardUnfit) this.report.note(`${what}, and ${outcome}.`);
    else this.report.lose(`${what}.`, `${keep}, or write "discardUnfit: true".`);
  }
}

function keepBy({ type }: FieldSchema): string {
  return type === 'enum' ? 'Name the word in "valuesWere"' : 'Use a type that can';
}
