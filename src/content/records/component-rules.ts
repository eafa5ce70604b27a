// How a component is read when it has rules beyond its schema, as those that come from WolfMUD do.

import type { ComponentSchema, FieldSchema } from '../../ecs/schema.ts';
import { byFoldedName, folded, isComplaint, readValue } from '../../ecs/schemas/read-value.ts';
import type { Complaint, Problems } from '../../problems/problems.ts';
import type { PlainValue, Values } from '../../protocol/layouts.ts';
import { directionNamed } from '../directions.ts';
import type { ZoneComponent } from '../extension/content-parts.ts';
import { callPlugin, notAsync, type PluginEntry } from '../extension/plugin-calls.ts';
import type { JarField } from '../parse/jar-fields.ts';
import type { Pair } from '../parse/pairs.ts';
import { withoutWaits } from './read-waits.ts';

export type ComponentRules = PluginEntry<ZoneComponent> | undefined;

const SECOND_MS = 1000;

export const coreComponents: Readonly<Record<string, ZoneComponent>> = {
  Reset: { isWolfMud: true, rewritePairs: withoutWaits, complete: ensureDelay },
  CleanUp: { isWolfMud: true, complete: ensureDelay },
};

/** Gives a component with no `after`, `jitter` or `dueIn` a delay of one second, as WolfMUD does. */
export function ensureDelay(values: Values): void {
  if (!values.after && !values.jitter && !values.dueIn) values.after = SECOND_MS;
}

/** A component's fields by each folded key that sets one. */
export function fieldsByKey({ fields }: ComponentSchema, rules: ComponentRules): Map<string, FieldSchema> {
  const { isWolfMud, aliases = {} } = rules?.part ?? {};
  const keys = byFoldedName(fields.filter(({ type }) => !isWolfMud || type !== 'timer'));
  for (const [name, others] of Object.entries(aliases)) {
    const field = keys.get(folded(name));
    if (field) for (const alias of others) keys.set(folded(alias), field);
  }
  return keys;
}

export function rewrittenPairs(
  pairs: Pair[],
  field: JarField,
  rules: ComponentRules,
  problems: Problems,
): readonly Pair[] {
  if (!rules?.part.rewritePairs) return pairs;
  const rewritten = callPlugin(rules, field.at, problems, () => {
    const result = notAsync(rules.part.rewritePairs?.(pairs, field));
    if (Array.isArray(result) && result.every(isPair)) return result;
    throw new Error('rewritePairs must give a list of pairs');
  });
  return rewritten ?? [];
}

function isPair(pair: Partial<Pair> | undefined): boolean {
  return [pair?.key, pair?.value, pair?.text, pair?.at?.file].every((each) => typeof each === 'string');
}

export function readPairValue(
  field: FieldSchema,
  { value, at }: Pair,
  rules: ComponentRules,
  problems: Problems,
): PlainValue | Complaint {
  if (!rules) return readValue(field, value);
  const { part } = rules;
  const reading = readValue(
    field,
    (part.isWolfMud && field.type === 'enum' && directionNamed(value)) || value,
  );
  if (isComplaint(reading)) {
    const fix = callPlugin(rules, at, problems, () => notAsync(part.suggestFix?.(field.name, value)));
    return typeof fix === 'string' ? { ...reading, fix } : reading;
  }
  return part.isWolfMud && field.type === 'duration'
    ? Math.round(Number(reading) / SECOND_MS) * SECOND_MS
    : reading;
}

export function completedValues(
  values: Values,
  field: JarField,
  rules: ComponentRules,
  problems: Problems,
): Values {
  if (!rules?.part.complete) return values;
  const completed = callPlugin(rules, field.at, problems, () => {
    const copy = { ...values };
    notAsync(rules.part.complete?.(copy));
    const wrong = Object.keys({ ...values, ...copy }).find(
      (name) => typeof copy[name] !== typeof values[name] || Number.isNaN(copy[name]),
    );
    if (wrong === undefined) return copy;
    throw new Error(`complete gave "${wrong}" a value that it cannot hold`);
  });
  return completed ?? values;
}
