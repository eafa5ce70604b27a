import type { Archetype } from '../../content/archetype.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import type { Values } from '../../protocol/layouts.ts';
import type { Report } from './report.ts';

/** These make a thing what it is, so they go with its record's, whatever play has done to their values. */
const NATURES = ['Reset', 'CleanUp', 'Action', 'Door', 'Lock', 'Button', 'Health'];

function isUntouched({ fields }: ComponentSchema, values: Values, recorded: Readonly<Values>): boolean {
  return fields.every(({ name, type }) => type === 'timer' || values[name] === recorded[name]);
}

/** Moves a thing's values from its old record to its new one. What play has changed is kept. */
export function rebase(
  components: Record<string, Values>,
  schemas: readonly ComponentSchema[],
  [former, present]: readonly [Archetype, Archetype],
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
    } else if (values && was && !now && (NATURES.includes(name) || isUntouched(schema, values, was))) {
      delete components[name];
      report.note(`${present.key} loses ${name}.`);
    } else if (values && was && now) {
      for (const field of Object.keys(values)) {
        if (values[field] !== was[field] || was[field] === now[field]) continue;
        values[field] = now[field];
        report.note(`${name}.${field} of ${present.key} goes from ${was[field]} to ${now[field]}.`);
      }
    }
  }
  const { Health } = components;
  const isFrailer = present.components.Health?.maximum < former.components.Health?.maximum;
  if (Health && isFrailer && Health.current > Health.maximum) Health.current = Health.maximum;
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
