import type { Archetype } from '../../content/archetype.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import { isSameValue, valueAsText } from '../../protocol/field-values.ts';
import type { Values } from '../../protocol/layouts.ts';
import type { Report } from './report.ts';

const TIME_UNITS = Object.entries({ h: 3_600_000, m: 60_000, s: 1000 });

/** A value as a designer would write it. */
function asWritten({ fields }: ComponentSchema, field: string, value: unknown): string {
  const type = fields.find(({ name }) => name === field)?.type;
  if (typeof value !== 'number' || value === 0 || (type !== 'duration' && type !== 'timer'))
    return valueAsText(value);
  const [unit, ms] = TIME_UNITS.find(([, each]) => value % each === 0) ?? ['ms', 1];
  return `${value / ms}${unit}`;
}

function isUntouched({ fields }: ComponentSchema, values: Values, recorded: Readonly<Values>): boolean {
  return fields.every(({ name, type }) => type === 'timer' || isSameValue(values[name], recorded[name]));
}

/** Moves a thing's values from its old record to its new one. What play has changed is kept. */
export function rebase(
  components: Record<string, Values>,
  schemas: readonly ComponentSchema[],
  [former, present]: readonly [Archetype, Archetype],
  recordBound: readonly string[],
  report: Report,
): void {
  // A copy belongs nowhere, so it has nowhere to return to.
  const isCopy = components.Locate?.origin === 0;
  for (const schema of schemas) {
    const { name } = schema;
    const [values, was, now] = [components[name], former.components[name], present.components[name]];
    if (now && !was && !values && !(name === 'Reset' && isCopy)) {
      components[name] = {};
      report.note(`${present.key} gains ${name}.`);
    } else if (values && was && !now && (recordBound.includes(name) || isUntouched(schema, values, was))) {
      delete components[name];
      report.note(`${present.key} loses ${name}.`);
    } else if (values && was && now) {
      for (const field of Object.keys(values)) {
        if (!isSameValue(values[field], was[field]) || isSameValue(was[field], now[field])) continue;
        values[field] = now[field];
        const [from, to] = [was, now].map((record) => asWritten(schema, field, record[field]));
        report.note(`${name}.${field} of ${present.key} goes from ${from} to ${to}.`);
      }
    }
  }
}

/** A field that is new to a thing starts as its record has it, or else at its default. */
export function fillNewFields(
  components: Record<string, Values>,
  schemas: readonly ComponentSchema[],
  record: Archetype,
): void {
  for (const { name, fields } of schemas) {
    if (!Object.hasOwn(components, name)) continue;
    for (const field of fields)
      components[name][field.name] ??= record.components[name]?.[field.name] ?? field.default;
  }
}
