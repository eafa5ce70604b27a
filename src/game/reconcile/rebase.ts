import type { Archetype } from '../../content/archetype.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import { isSameValue } from '../../protocol/field-values.ts';
import type { Values } from '../../protocol/layouts.ts';
import type { Uptake } from './rebalance/uptake.ts';

function isUntouched({ fields }: ComponentSchema, values: Values, recorded: Readonly<Values>): boolean {
  return fields.every(({ name, type }) => type === 'timer' || isSameValue(values[name], recorded[name]));
}

/** Moves a thing's values from its old record to its new one. What play has changed is kept. */
export function rebase(
  components: Record<string, Values>,
  schemas: readonly ComponentSchema[],
  [former, present]: readonly [Archetype, Archetype],
  recordBound: readonly string[],
  uptake: Uptake,
): void {
  // A copy belongs nowhere, so it has nowhere to return to.
  const isCopy = components.Locate?.origin === 0;
  for (const schema of schemas) {
    const { name } = schema;
    const [values, was, now] = [components[name], former.components[name], present.components[name]];
    if (now && !was) {
      if (values || (name === 'Reset' && isCopy)) uptake.countKept(present.key, name);
      else components[name] = {};
    } else if (values && was && !now) {
      if (recordBound.includes(name) || isUntouched(schema, values, was)) delete components[name];
      else uptake.countKept(present.key, name);
    } else if (was && now) {
      for (const field of Object.keys(was)) {
        if (isSameValue(was[field], now[field])) continue;
        if (values && isSameValue(values[field], was[field])) values[field] = now[field];
        else uptake.countKept(present.key, `${name}.${field}`);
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
