import type { Archetype } from '../../../content/archetype.ts';
import type { ComponentSchema, FieldSchema, NamedValues } from '../../../ecs/schema.ts';
import type { Records } from '../records.ts';
import type { RecordChange } from './record-change.ts';

type Difference = Omit<RecordChange, 'record' | 'took' | 'kept'>;

/** A `Rebalance` before its things are counted. */
export interface Comparison {
  readonly rows: Omit<RecordChange, 'took' | 'kept'>[];
  values: number;
  records: number;
}

const MOST_ROWS = 1000;
const LONGEST_VALUE = 200;
const TIME_UNITS = Object.entries({ h: 3_600_000, m: 60_000, s: 1000 });

/** Where a record is written and what is in it are no values of its things. Placements are reported by themselves. */
const NOT_COMPARED = new Set(['key', 'was', 'at', 'components', 'contents']);
const FIELD_NAMES: Readonly<Record<string, string>> = { location: 'Exits', waitsFor: 'Reset.wait' };

/** As their JSON would compare, since a stored record has lost the properties that were undefined. */
function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [a, b] = [one, other] as Record<string, unknown>[];
  for (const key in a) if (!isAlike(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

function spelt(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.map(spelt).join(', ');
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return given.map(([key, each]) => `${key}→${spelt(each)}`).join(' ');
}

/** The shortest number that a column of `f32` holds as this one. */
function shortestSingle(value: number): number {
  const roundings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return roundings.find((each) => Math.fround(each) === value) ?? value;
}

/** A value as a designer would write it. */
export function asWritten(value: unknown, type?: FieldSchema['type']): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'number' && value !== 0 && (type === 'duration' || type === 'timer')) {
    const [unit, ms] = TIME_UNITS.find(([, each]) => value % each === 0) ?? ['ms', 1];
    return `${value / ms}${unit}`;
  }
  const text = spelt(type === 'f32' ? shortestSingle(Number(value)) : value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** The values that are not its defaults. */
function summaryOf({ fields }: ComponentSchema, values: NamedValues | undefined): string | undefined {
  if (!values) return undefined;
  const given = fields.filter(({ name, default: usual }) => name in values && !isAlike(values[name], usual));
  const pairs = given.map(({ name, type }) => `${name}→${asWritten(values[name], type)}`);
  return asWritten(pairs.join(' ') || 'true');
}

function compareComponent(schema: ComponentSchema, was?: NamedValues, now?: NamedValues): Difference[] {
  if (!was && !now) return [];
  if (!was || !now) return [{ field: schema.name, from: summaryOf(schema, was), to: summaryOf(schema, now) }];
  return schema.fields.flatMap(({ name, type, default: usual }) => {
    const [from, to] = [was[name] ?? usual, now[name]];
    if (isAlike(from, to)) return [];
    return { field: `${schema.name}.${name}`, from: asWritten(from, type), to: asWritten(to, type) };
  });
}

/** `onCombat` holds `OnCombat`, and `isNarrative` holds `Narrative`. */
export function fieldNameOf(property: string): string {
  const name = property.replace(/^is(?=[A-Z])/, '');
  return FIELD_NAMES[property] ?? name[0].toUpperCase() + name.slice(1);
}

function compareProperties(saved: Archetype, present: Archetype): Difference[] {
  const [was, now] = [saved, present] as unknown as Record<string, unknown>[];
  const differences: Difference[] = [];
  const compare = (property: string): void => {
    if (NOT_COMPARED.has(property) || isAlike(was[property], now[property])) return;
    const [from, to] = [asWritten(was[property]), asWritten(now[property])];
    differences.push({ field: fieldNameOf(property), from, to });
  };
  for (const property in now) compare(property);
  for (const property in was) if (!(property in now)) compare(property);
  return differences;
}

function compareRecord(saved: Archetype, present: Archetype, records: Records): Difference[] {
  const differences = compareProperties(saved, present);
  if (isAlike(saved.components, present.components)) return differences;
  // Only the saved components are converted to the present schemas.
  const converted = records.former(saved.key)?.components;
  for (const schema of records.content.schemas.components) {
    const { name } = schema;
    const was =
      saved.components[name] || converted?.[name]
        ? { ...saved.components[name], ...converted?.[name] }
        : undefined;
    differences.push(...compareComponent(schema, was, present.components[name]));
  }
  return differences;
}

/** The values that differ between the records that things were saved under and the present ones. */
export function compareRecords(before: readonly Archetype[], records: Records): Comparison {
  const comparison: Comparison = { rows: [], values: 0, records: 0 };
  for (const saved of before) {
    const present = records.content.archetypes.get(records.keyFor(saved.key));
    const differences = present ? compareRecord(saved, present, records) : [];
    if (!present || differences.length === 0) continue;
    comparison.records++;
    comparison.values += differences.length;
    for (const difference of differences.slice(0, MOST_ROWS - comparison.rows.length))
      comparison.rows.push({ record: present.key, ...difference });
  }
  return comparison;
}
