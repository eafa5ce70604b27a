import type { Key } from '../../content/archetype.ts';
import type { ComponentSchema, FieldSchema, NamedValues, Schemas } from '../../ecs/schema.ts';
import { ranges } from '../../ecs/schemas/read-value.ts';
import type { FieldType, FieldValue, Values } from '../../protocol/layouts.ts';
import type { SavedComponents } from '../characters/saved.ts';
import type { Report } from './report.ts';

const LONGEST_TEXT = 1000;

function heirOf<Schema extends { name: string; was: readonly string[] }>(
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
        const fix = `Give its successor "was: ${name}", or keep its file with "discarded: true".`;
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
        const wasType = this.former.get(from)?.fields.find((each) => each.name === name)?.type ?? field.type;
        if (field.name !== name) report.note(`${path} becomes ${schema.name}.${field.name}.`);
        if (field.type !== wasType) report.note(`${path} goes from ${wasType} to ${field.type}.`);
        converted[field.name] = this.fit(value, wasType, field) ?? unfit(schema, field, report);
      }
    }
    return converted;
  }

  private areDefaults(component: string, values: NamedValues): boolean {
    const fields = this.former.get(component)?.fields ?? [];
    return Object.entries(values).every(([name, value]) =>
      fields.some((field) => field.name === name && field.default === value),
    );
  }

  private fit(saved: FieldValue, wasType: FieldType, field: FieldSchema): FieldValue | undefined {
    // JSON has no infinity, so an offline character has it as a word.
    const value = wasType === 'f32' || wasType === 'f64' ? Number(saved) : saved;
    if ((wasType === 'entity') !== (field.type === 'entity') && value !== 0) return undefined;
    switch (field.type) {
      case 'text':
        return String(value).length <= LONGEST_TEXT ? String(value) : undefined;
      case 'ref':
        return value === '' ? '' : this.keyFor(String(value).toUpperCase());
      case 'enum':
        return field.values.find((word) => word === value) ?? renamedWord(field, String(value));
      case 'bool':
        return [true, false, 0, 1].includes(value as number) ? Boolean(value) : undefined;
      default:
        return ['number', 'boolean'].includes(typeof value)
          ? fitNumber(field.type, Number(value))
          : undefined;
    }
  }
}

function renamedWord({ valuesWere }: FieldSchema, word: string): string | undefined {
  return Object.hasOwn(valuesWere, word) ? valuesWere[word] : undefined;
}

function unfit(schema: ComponentSchema, field: FieldSchema, report: Report): FieldValue {
  const what = `${schema.name}.${field.name} has a value that its ${field.type} cannot hold`;
  const keep = field.type === 'enum' ? 'Name the word in "valuesWere"' : 'Use a type that can';
  if (field.discardUnfit) report.note(`${what}, and takes the default.`);
  else report.lose(`${what}.`, `${keep}, or write "discardUnfit: true".`);
  return field.default;
}
