import type { Key } from '../../content/archetype.ts';
import type { ComponentSchema, NamedValues, Schemas } from '../../ecs/schema.ts';
import { isSameValue } from '../../protocol/field-values.ts';
import type { Values } from '../../protocol/layouts.ts';
import type { SavedComponents } from '../characters/saved.ts';
import { heirOf, ValueFitter } from './fit-value.ts';
import type { Report } from './report.ts';

/** Takes saved values, by name, from the schemas that they were saved under to the present ones. */
export class Converter {
  private readonly former: ReadonlyMap<string, ComponentSchema>;

  /** `keyFor` gives a record's present key, or nothing if there never was such a record. */
  constructor(
    before: readonly ComponentSchema[],
    private readonly schemas: Schemas,
    private readonly keyFor: (key: Key) => Key | undefined,
  ) {
    this.former = new Map(before.map((schema) => [schema.name, schema]));
  }

  /** New fields are left out. `recorded` is what the thing's record gave it. */
  convert(saved: SavedComponents, report: Report, recorded: SavedComponents = {}): Record<string, Values> {
    const converted: Record<string, Values> = {};
    for (const [name, values] of Object.entries(saved)) {
      const schema = heirOf(this.schemas.components, name);
      if (this.schemas.discardedComponents.includes(name) || schema?.saved === false) {
        report.note(`${name} is discarded.`);
      } else if (!schema && Object.hasOwn(recorded, name) && this.areDefaults(name, values)) {
        // A component that play added says something by being there, whatever its values.
        report.note(`${name} is dropped, having only its defaults.`);
      } else if (!schema) {
        const fix =
          `Give its successor "was: ${name}", or keep its file with "discarded: true". If it was a plugin's, ` +
          `put the plugin back, or add { name: '${name}', discarded: true } to the game's components.`;
        report.lose(`${name} is no longer a component.`, fix);
      } else if (Object.hasOwn(converted, schema.name)) {
        report.lose(`${schema.name} would take over two components.`, 'Merge them in a migration.');
      } else {
        if (schema.name !== name) report.note(`${name} becomes ${schema.name}.`);
        converted[schema.name] = this.convertFields(name, values, schema, report);
      }
    }
    return converted;
  }

  private convertFields(from: string, values: NamedValues, schema: ComponentSchema, report: Report): Values {
    const converted: Values = {};
    for (const [name, value] of Object.entries(values)) {
      const field = heirOf(schema.fields, name);
      const path = `${schema.name}.${name}`;
      if (field ? !field.saved : schema.discarded.includes(name)) {
        report.note(`${path} is discarded.`);
      } else if (!field && this.areDefaults(from, { [name]: value })) {
        report.note(`${path} is dropped, having only its default.`);
      } else if (!field) {
        const fix = `Give its successor "was: ${name}", or write "discardedFields: [${name}]".`;
        report.lose(`${path} is no longer a field.`, fix);
      } else if (Object.hasOwn(converted, field.name)) {
        report.lose(`${schema.name}.${field.name} would take over two fields.`, 'Merge them in a migration.');
      } else {
        const was = this.former.get(from)?.fields.find((each) => each.name === name) ?? field;
        if (field.name !== name) report.note(`${path} becomes ${schema.name}.${field.name}.`);
        if (field.type !== was.type) report.note(`${path} goes from ${was.type} to ${field.type}.`);
        converted[field.name] = new ValueFitter(
          `${schema.name}.${field.name}`,
          field,
          this.keyFor,
          report,
        ).convert(value, was);
      }
    }
    return converted;
  }

  private areDefaults(component: string, values: NamedValues): boolean {
    const fields = this.former.get(component)?.fields ?? [];
    return Object.entries(values).every(([name, value]) =>
      fields.some((field) => field.name === name && isSameValue(field.default, value)),
    );
  }
}
